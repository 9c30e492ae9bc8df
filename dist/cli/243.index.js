export const id = 243;
export const ids = [243];
export const modules = {

/***/ 44243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   accessToken: () => (/* binding */ accessToken)
/* harmony export */ });
/* harmony import */ var google_auth_library__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(492);
/* harmony import */ var google_auth_library__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(google_auth_library__WEBPACK_IMPORTED_MODULE_0__);

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
/** The library reads the file in GOOGLE_APPLICATION_CREDENTIALS, which says how to get a new token at any time. */
async function accessToken(projectId) {
    const client = await new google_auth_library__WEBPACK_IMPORTED_MODULE_0__.GoogleAuth({ projectId, scopes: SCOPE }).getClient();
    const { token } = await client.getAccessToken();
    if (!token)
        throw new Error('Google gave no token.');
    return { secret: token, endsAt: client.credentials.expiry_date ?? Date.now() };
}


/***/ })

};
