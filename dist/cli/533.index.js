export const id = 533;
export const ids = [533];
export const modules = {

/***/ 56533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   shortTermKey: () => (/* binding */ shortTermKey)
/* harmony export */ });
/* harmony import */ var _aws_sdk_credential_providers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29719);
/* harmony import */ var _aws_bedrock_token_generator__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97777);
/* harmony import */ var _login_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59039);



const HOUR_MS = 3_600_000;
/** The sources are named one by one, because the library's own list ends with the machine's metadata service. */
async function credentialsIn(region, place) {
    const { env } = place;
    const roleArn = (0,_login_js__WEBPACK_IMPORTED_MODULE_1__/* .valueOf */ .RP)(env, 'AWS_ROLE_ARN');
    const accessKeyId = (0,_login_js__WEBPACK_IMPORTED_MODULE_1__/* .valueOf */ .RP)(env, 'AWS_ACCESS_KEY_ID');
    // Kubernetes names the role of a runner's pod in the same variable, and that role does not trust GitHub's token.
    const isPods = accessKeyId && (0,_login_js__WEBPACK_IMPORTED_MODULE_1__/* .valueOf */ .RP)(env, 'AWS_WEB_IDENTITY_TOKEN_FILE');
    if (roleArn && (0,_login_js__WEBPACK_IMPORTED_MODULE_1__/* .hasIdentity */ .rr)(env) && !isPods) {
        const webIdentityToken = await (0,_login_js__WEBPACK_IMPORTED_MODULE_1__/* .identityFor */ .K5)('sts.amazonaws.com', place);
        return (0,_aws_sdk_credential_providers__WEBPACK_IMPORTED_MODULE_2__.fromWebToken)({ roleArn, roleSessionName: 'ai-al-gaib', webIdentityToken, clientConfig: { region } })();
    }
    if (!accessKeyId)
        return (0,_aws_sdk_credential_providers__WEBPACK_IMPORTED_MODULE_2__.fromIni)({ profile: (0,_login_js__WEBPACK_IMPORTED_MODULE_1__/* .valueOf */ .RP)(env, 'AWS_PROFILE') })();
    const secretAccessKey = (0,_login_js__WEBPACK_IMPORTED_MODULE_1__/* .valueOf */ .RP)(env, 'AWS_SECRET_ACCESS_KEY') ?? '';
    return { accessKeyId, secretAccessKey, sessionToken: (0,_login_js__WEBPACK_IMPORTED_MODULE_1__/* .valueOf */ .RP)(env, 'AWS_SESSION_TOKEN') };
}
/** Bedrock takes a short-term key, which is signed here from AWS credentials and ends when they do. */
async function shortTermKey(region, place) {
    const credentials = await credentialsIn(region, place);
    place.onSecret(credentials.secretAccessKey);
    return {
        secret: await (0,_aws_bedrock_token_generator__WEBPACK_IMPORTED_MODULE_0__/* .getToken */ .gf)({ credentials, region, expiresInSeconds: HOUR_MS / 1000 }),
        endsAt: Math.min(Date.now() + HOUR_MS, credentials.expiration?.getTime() ?? Infinity),
    };
}


/***/ })

};
