export const id = 629;
export const ids = [629];
export const modules = {

/***/ 91629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PROTOCOL_VERSION: () => (/* reexport */ PROTOCOL_VERSION),
  RequestError: () => (/* reexport */ jsonrpc_RequestError),
  client: () => (/* reexport */ client),
  ndJsonStream: () => (/* binding */ acp_ndJsonStream)
});

// UNUSED EXPORTS: AGENT_METHODS, ActiveSession, AgentApp, AgentContext, CLIENT_METHODS, ClientApp, ClientContext, CreateElicitationRequest, CreateElicitationResponse, DEFAULT_MAX_MESSAGE_BYTES, ElicitationPropertySchema, IdleStateUpdate, MessageTooLargeError, MultiSelectItems, PROTOCOL_METHODS, SessionBuilder, StateUpdate, TerminalHandle, agent, methods

;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/core/jsonrpc.js
const CANCEL_REQUEST_METHOD = "$/cancel_request";
/**
 * Treats a `-32002` (Resource not found) response to `session/close` or
 * `session/delete` as success, as ACP recommends: closing or deleting a
 * session that does not exist or is not active leaves the same end state.
 *
 * @internal
 */
function treatSessionNotFoundAsSuccess(method, response, success) {
    if (method !== "session/close" && method !== "session/delete") {
        return response;
    }
    return response.catch((error) => {
        if (error instanceof jsonrpc_RequestError && error.code === -32002) {
            return success();
        }
        throw error;
    });
}
function isJsonRpcMessage(value) {
    return (isRequestMessage(value) ||
        isResponseMessage(value) ||
        isNotificationMessage(value));
}
function isRequestMessage(value) {
    return (isJsonRpcEnvelope(value) &&
        "id" in value &&
        typeof value["method"] === "string" &&
        isJsonRpcId(value["id"]));
}
function isResponseMessage(value) {
    if (!isJsonRpcEnvelope(value) || "method" in value) {
        return false;
    }
    if (!("id" in value) || !isJsonRpcId(value["id"])) {
        return false;
    }
    const hasResult = Object.hasOwn(value, "result");
    const hasError = Object.hasOwn(value, "error");
    if (hasResult === hasError) {
        return false;
    }
    return !hasError || isErrorResponse(value["error"]);
}
function isNotificationMessage(value) {
    return (isJsonRpcEnvelope(value) &&
        !("id" in value) &&
        typeof value["method"] === "string");
}
function isRecord(value) {
    return typeof value === "object" && value !== null;
}
function isJsonRpcEnvelope(value) {
    return isRecord(value) && value["jsonrpc"] === "2.0";
}
function isJsonRpcId(value) {
    return (value === null ||
        typeof value === "string" ||
        (typeof value === "number" && Number.isFinite(value)));
}
/**
 * Detects response-shaped objects, including malformed responses, so they are
 * never handled as calls that require a JSON-RPC response.
 *
 * @internal
 */
function isResponseShapedMessage(value) {
    return (isRecord(value) &&
        !("method" in value) &&
        ("id" in value || "result" in value || "error" in value));
}
function cancelRequestId(params) {
    if (!isRecord(params) || !isJsonRpcId(params["requestId"])) {
        return undefined;
    }
    return params["requestId"];
}
function isErrorResponse(value) {
    return (isRecord(value) &&
        typeof value["code"] === "number" &&
        Number.isInteger(value["code"]) &&
        typeof value["message"] === "string");
}
/**
 * Helpers for constructing `HandleResult` values.
 */
const jsonrpc_Handled = {
    /**
     * Marks a message as handled.
     */
    yes() {
        return { handled: true };
    },
    /**
     * Leaves a message unhandled so later handlers can process it.
     */
    no(message, retry = false) {
        return { handled: false, message, retry };
    },
};
let taskChannel;
// The pending `nextTask()` calls, in call order. Each one posted a message.
const tasksAwaited = [];
function openTaskChannel() {
    const { port1: receiver, port2: sender } = new MessageChannel();
    const channel = { sender, receiver };
    receiver.onmessage = () => {
        tasksAwaited.shift()?.();
        if (tasksAwaited.length > 0) {
            return;
        }
        // An open port keeps a Node.js process alive. Where the port can be told
        // not to, the channel is kept, because a message on an open channel costs
        // a fraction of opening one. Elsewhere it is closed until the next call.
        if (channel.receiver.unref) {
            channel.receiver.unref();
        }
        else {
            channel.receiver.close();
            taskChannel = undefined;
        }
    };
    return channel;
}
/**
 * Resolves in a later event-loop task, after the promise callbacks that are
 * queued now, and the ones they queue in turn, have run.
 *
 * The task is a message on a `MessageChannel`. Unlike a timer callback, it is
 * not slowed down in background tabs and not replaced by fake timers in
 * tests. A runtime without `MessageChannel` gets `setImmediate`, which has no
 * minimum delay, and one without that gets `setTimeout`.
 *
 * @internal
 */
function nextTask() {
    return new Promise((resolve) => {
        if (typeof MessageChannel !== "function") {
            if (typeof setImmediate === "function") {
                setImmediate(resolve);
            }
            else {
                setTimeout(resolve, 0);
            }
            return;
        }
        taskChannel ??= openTaskChannel();
        if (tasksAwaited.push(resolve) === 1) {
            taskChannel.receiver.ref?.();
        }
        taskChannel.sender.postMessage(undefined);
    });
}
function rejectedPromise(error) {
    const promise = Promise.reject(error);
    promise.catch(() => { });
    return promise;
}
function errorDetails(error) {
    if (error instanceof Error) {
        return error.message;
    }
    if (typeof error === "object" &&
        error != null &&
        "message" in error &&
        typeof error.message === "string") {
        return error.message;
    }
    return undefined;
}
function isZodError(error) {
    return (typeof error === "object" &&
        error !== null &&
        "name" in error &&
        error.name === "ZodError" &&
        "issues" in error &&
        Array.isArray(error.issues) &&
        "format" in error &&
        typeof error.format === "function");
}
/**
 * Describe a message that is not valid JSON-RPC without echoing its values.
 *
 * Messages can carry credentials, such as MCP server `env` and `headers`
 * values in `session/new`, so console output names only the value's type and
 * top-level keys.
 */
function describeInvalidMessage(message) {
    if (Array.isArray(message)) {
        return { type: "array" };
    }
    if (isRecord(message)) {
        return { type: "object", keys: Object.keys(message) };
    }
    return { type: message === null ? "null" : typeof message };
}
function errorToResult(error) {
    if (error instanceof jsonrpc_RequestError) {
        return error.toResult();
    }
    if (isZodError(error)) {
        return jsonrpc_RequestError.invalidParams(error.format()).toResult();
    }
    const details = errorDetails(error);
    try {
        return jsonrpc_RequestError.internalError(details ? JSON.parse(details) : {}).toResult();
    }
    catch {
        return jsonrpc_RequestError.internalError({ details }).toResult();
    }
}
function requestCancelledError(reason) {
    if (reason instanceof jsonrpc_RequestError && reason.code === -32800) {
        return reason;
    }
    return jsonrpc_RequestError.requestCancelled(reason);
}
function errorToRequestResult(error, signal) {
    const requestCancelled = abortErrorToRequestCancelled(error, signal);
    return requestCancelled ? requestCancelled.toResult() : errorToResult(error);
}
function abortErrorToRequestCancelled(error, signal) {
    if (!signal.aborted || !isAbortError(error)) {
        return undefined;
    }
    return requestCancelledError(signal.reason);
}
function isAbortError(error) {
    if (typeof error !== "object" || error === null) {
        return false;
    }
    const maybeAbortError = error;
    return (maybeAbortError.name === "AbortError" ||
        maybeAbortError.code === "ABORT_ERR");
}
/**
 * Responder for one incoming JSON-RPC request.
 *
 * Handlers may use this when they need to decide exactly when or how the
 * response is sent.
 */
class jsonrpc_RequestResponder {
    id;
    sendResult;
    signal;
    finishRequest;
    didRespond = false;
    constructor(
    /**
     * Request ID to include in the response.
     */
    id, sendResult, 
    /**
     * AbortSignal for this incoming request.
     */
    signal = new AbortController().signal, finishRequest) {
        this.id = id;
        this.sendResult = sendResult;
        this.signal = signal;
        this.finishRequest = finishRequest;
    }
    /**
     * Whether this request has already received a response.
     */
    get responded() {
        return this.didRespond;
    }
    /**
     * Sends a successful JSON-RPC response.
     */
    respond(response) {
        return this.respondWithResult({ result: (response ?? null) });
    }
    /**
     * Sends an error JSON-RPC response.
     */
    respondWithError(error) {
        const errorResponse = error instanceof jsonrpc_RequestError ? error.toErrorResponse() : error;
        return this.respondWithResult({ error: errorResponse });
    }
    /**
     * Sends a complete JSON-RPC result payload.
     */
    respondWithResult(result) {
        if (this.didRespond) {
            return rejectedPromise(new Error("JSON-RPC request already responded"));
        }
        this.didRespond = true;
        return this.sendResult(result).finally(() => {
            this.finishRequest?.();
        });
    }
}
const nullIdResponders = new WeakSet();
/**
 * Returns whether a request ID is valid under ACP v2, which forbids `null`
 * and non-integer numeric IDs.
 *
 * @internal
 */
function isV2RequestId(value) {
    return typeof value === "string" || Number.isInteger(value);
}
/**
 * Rejects an incoming request whose ID cannot be used, answering with
 * `id: null` as JSON-RPC requires when the request ID cannot be determined.
 *
 * @internal
 */
function respondWithNullId(responder, error) {
    nullIdResponders.add(responder);
    return responder.respondWithError(error);
}
/**
 * Disposable handle returned when a handler is registered dynamically.
 */
class HandlerRegistration {
    disposeHandler;
    active = true;
    constructor(disposeHandler) {
        this.disposeHandler = disposeHandler;
    }
    /**
     * Unregisters the associated handler.
     */
    dispose() {
        if (!this.active) {
            return;
        }
        this.active = false;
        this.disposeHandler();
    }
    /**
     * Supports explicit resource management with `using`.
     */
    [Symbol.dispose]() {
        this.dispose();
    }
    /**
     * Returns this registration for call sites that intentionally keep it active.
     */
    runIndefinitely() {
        return this;
    }
}
/**
 * Per-connection context passed to low-level JSON-RPC handlers.
 */
class ConnectionContext {
    connection;
    constructor(connection) {
        this.connection = connection;
    }
    /**
     * Sends a request over the connection.
     */
    sendRequest(method, params, mapResponse, options) {
        return this.connection.sendRequest(method, params, mapResponse, options);
    }
    /**
     * Sends a notification over the connection.
     */
    sendNotification(method, params) {
        return this.connection.sendNotification(method, params);
    }
    /**
     * Sends a protocol-level request cancellation notification.
     */
    sendCancelRequest(requestId) {
        return this.connection.sendCancelRequest(requestId);
    }
    /**
     * Registers a handler that can be disposed independently.
     */
    addDynamicHandler(handler) {
        return this.connection.addDynamicHandler(handler);
    }
    /**
     * AbortSignal that aborts when the connection closes.
     *
     * Unless `close()` closed the connection, notifications received before it
     * closed can still reach their handlers after the signal aborts.
     */
    get signal() {
        return this.connection.signal;
    }
    /**
     * Promise that resolves when the connection closes.
     *
     * Unless `close()` closed the connection, notifications received before it
     * closed can still reach their handlers after this resolves.
     */
    get closed() {
        return this.connection.closed;
    }
}
/**
 * Lower-level JSON-RPC connection over an ACP `Stream`.
 *
 * Most ACP integrations should use `agent(...)` or `client(...)`. Use this
 * class when building generic JSON-RPC middleware or custom dispatch behavior.
 *
 * Incoming messages are read and dispatched one per event-loop task, in the
 * order received. Before the next message is dispatched, the handler of a
 * request or notification has been called, and the code awaiting a response
 * has continued. The connection does not wait for an async handler to settle,
 * so a request handler that is still running does not hold back later
 * messages.
 */
class jsonrpc_Connection {
    pendingResponses = new Map();
    incomingRequests = new Map();
    nextRequestId = 0;
    staticHandlers = [];
    dynamicHandlers = new Set();
    fallbackHandlers = [];
    stream;
    writeQueue = Promise.resolve();
    abortController = new AbortController();
    closedPromise;
    retryQueue = [];
    context = new ConnectionContext(this);
    receiveReader;
    // Whether `close()` closed the connection. Otherwise the peer ended its
    // stream, or reading or writing failed, and the notifications received
    // before then are still dispatched: the peer sent them before it went away.
    closedLocally = false;
    constructor(requestHandlerOrStream, notificationHandlerOrHandlers, streamOrOptions, options) {
        if (typeof requestHandlerOrStream === "function") {
            const requestHandler = requestHandlerOrStream;
            const notificationHandler = notificationHandlerOrHandlers;
            const stream = streamOrOptions;
            this.initialize(stream, [
                ...(options?.handlers ?? []),
                this.legacyHandler(requestHandler, notificationHandler),
            ], options);
            return;
        }
        const stream = requestHandlerOrStream;
        const handlers = notificationHandlerOrHandlers;
        const connectionOptions = streamOrOptions;
        this.initialize(stream, [...(connectionOptions?.handlers ?? []), ...handlers], connectionOptions);
    }
    /**
     * Creates a builder for configuring a handler-based connection.
     */
    static builder() {
        return new ConnectionBuilder();
    }
    /**
     * Runs an operation while the connection is open, then closes the connection.
     *
     * If the stream closes before `op` settles, the returned promise rejects with
     * the connection close reason.
     */
    runUntil(op) {
        let opSettled = false;
        const opPromise = Promise.resolve()
            .then(() => op(this.context))
            .finally(() => {
            opSettled = true;
        });
        const closedPromise = this.closed.then(() => {
            if (opSettled) {
                return new Promise(() => { });
            }
            throw this.closedReason();
        });
        return Promise.race([opPromise, closedPromise]).finally(() => {
            opSettled = true;
            this.close();
        });
    }
    /**
     * Adds a handler after the connection has started.
     *
     * Any messages queued with `Handled.no(message, true)` are retried after the
     * handler is added.
     */
    addDynamicHandler(handler) {
        this.dynamicHandlers.add(handler);
        if (this.retryQueue.length > 0) {
            for (const message of this.retryQueue.splice(0)) {
                void this.processIncomingMessage(message).catch((error) => this.shutdown(error));
            }
        }
        return new HandlerRegistration(() => {
            this.dynamicHandlers.delete(handler);
        });
    }
    /**
     * AbortSignal that aborts when the connection closes.
     *
     * Unless `close()` closed the connection, notifications received before it
     * closed can still reach their handlers after the signal aborts.
     */
    get signal() {
        return this.abortController.signal;
    }
    /**
     * Promise that resolves when the connection closes.
     *
     * Unless `close()` closed the connection, notifications received before it
     * closed can still reach their handlers after this resolves.
     */
    get closed() {
        return this.closedPromise;
    }
    /** @internal */
    getContext() {
        return this.context;
    }
    /**
     * Sends a JSON-RPC request.
     *
     * `mapResponse` can convert the raw result before the returned promise
     * resolves.
     */
    sendRequest(method, params, mapResponse, options = {}) {
        if (this.abortController.signal.aborted) {
            return rejectedPromise(this.closedReason());
        }
        const request = this.prepareRequest(method, params, mapResponse, options);
        const requestSent = this.sendMessage(request.message);
        void requestSent.catch(() => { });
        if (options.cancellationSignal?.aborted) {
            request.cancel();
        }
        return request.response;
    }
    /**
     * Sends a protocol-level request cancellation notification.
     */
    sendCancelRequest(requestId) {
        return this.sendNotification(CANCEL_REQUEST_METHOD, { requestId });
    }
    /**
     * Sends a JSON-RPC notification.
     */
    sendNotification(method, params) {
        if (this.abortController.signal.aborted) {
            return rejectedPromise(this.closedReason());
        }
        return this.sendMessage({ jsonrpc: "2.0", method, params });
    }
    prepareRequest(method, params, mapResponse, options = {}) {
        const id = this.nextRequestId++;
        let cancel = () => { };
        const response = new Promise((resolve, reject) => {
            const pendingResponse = {
                resolve: (value) => {
                    try {
                        resolve(mapResponse ? mapResponse(value) : value);
                    }
                    catch (error) {
                        reject(error);
                    }
                },
                reject,
            };
            cancel = () => {
                if (pendingResponse.cancellationSent) {
                    return;
                }
                pendingResponse.cancellationSent = true;
                pendingResponse.cleanup?.();
                void this.sendCancelRequest(id).catch(() => { });
                if (options.stopWaitingOnCancel) {
                    // Stays in `pendingResponses` so the peer's response is matched and
                    // dropped quietly. `close()` clears it if no response arrives.
                    pendingResponse.abandoned = true;
                    reject(requestCancelledError(options.cancellationSignal?.reason));
                }
            };
            options.cancellationSignal?.addEventListener("abort", cancel, {
                once: true,
            });
            pendingResponse.cleanup = () => {
                options.cancellationSignal?.removeEventListener("abort", cancel);
            };
            this.pendingResponses.set(id, pendingResponse);
        });
        response.catch(() => { });
        return {
            message: { jsonrpc: "2.0", id, method, params },
            response,
            cancel: () => cancel(),
        };
    }
    /**
     * Closes the connection and rejects pending requests. Messages received but
     * not yet dispatched are dropped. Does nothing once the connection is closed.
     */
    close(error) {
        if (this.abortController.signal.aborted) {
            return;
        }
        this.closedLocally = true;
        this.shutdown(error);
    }
    /**
     * Closes the connection because its peer closed, as when the peer ends its
     * stream: notifications already received are still dispatched.
     *
     * @internal
     */
    closeFromPeer(error) {
        this.shutdown(error);
    }
    shutdown(error) {
        if (this.abortController.signal.aborted) {
            return;
        }
        const closeError = error ?? new Error("ACP connection closed");
        this.abortController.abort(closeError);
        for (const pendingResponse of this.pendingResponses.values()) {
            pendingResponse.cleanup?.();
            pendingResponse.reject(closeError);
        }
        this.pendingResponses.clear();
        for (const controller of this.incomingRequests.values()) {
            controller.abort(closeError);
        }
        this.incomingRequests.clear();
        void this.receiveReader?.cancel(closeError).catch(() => { });
    }
    initialize(stream, handlers, options) {
        this.stream = stream;
        this.staticHandlers = handlers;
        this.fallbackHandlers = [...(options?.fallbackHandlers ?? [])];
        this.closedPromise = new Promise((resolve) => {
            this.abortController.signal.addEventListener("abort", () => resolve());
        });
        // The first message channel of a Node.js process takes about 10 ms to
        // deliver. Using one now keeps that wait off the first messages.
        void nextTask();
        void this.receive();
    }
    legacyHandler(requestHandler, notificationHandler) {
        return {
            handleMessage: async (message, cx) => {
                if (message.kind === "request") {
                    const result = await requestHandler(message.method, message.params, cx);
                    await message.responder.respond(result);
                }
                else {
                    await notificationHandler(message.method, message.params, cx);
                }
                return jsonrpc_Handled.yes();
            },
        };
    }
    async receive() {
        let closeError = undefined;
        try {
            const reader = this.stream.readable.getReader();
            this.receiveReader = reader;
            try {
                while (!this.abortController.signal.aborted) {
                    const { value: message, done } = await reader.read();
                    if (this.abortController.signal.aborted) {
                        break;
                    }
                    if (done) {
                        break;
                    }
                    this.receiveUnvalidatedMessage(message);
                    // One message per event-loop task. A message reaches its handler
                    // through the promise callbacks of the handlers ahead of it, and
                    // the code awaiting a response continues in a promise callback.
                    // Both run before the next task, so the next message is read and
                    // dispatched after this one took effect.
                    await nextTask();
                }
            }
            finally {
                if (this.receiveReader === reader) {
                    this.receiveReader = undefined;
                }
                reader.releaseLock();
            }
        }
        catch (error) {
            closeError = error;
        }
        finally {
            this.shutdown(closeError);
        }
    }
    receiveUnvalidatedMessage(message) {
        if (Array.isArray(message)) {
            // ACP does not use JSON-RPC batches: reject any array with a single
            // -32600 response with `id: null`, without processing its entries.
            void this.sendMessage(protocolErrorResponse(jsonrpc_RequestError.invalidRequest(undefined, "JSON-RPC batches are not supported"))).catch(() => { });
            return;
        }
        if (!isRequestMessage(message) &&
            !isNotificationMessage(message) &&
            !isResponseShapedMessage(message)) {
            void this.sendMessage(protocolErrorResponse(jsonrpc_RequestError.invalidRequest(message))).catch(() => { });
            return;
        }
        this.receiveMessage(message);
    }
    receiveMessage(message) {
        if (this.abortController.signal.aborted) {
            return Promise.resolve();
        }
        // Guard against transports that deliver non-object values; the `in`
        // checks below would throw and tear down the connection.
        if (!isRecord(message)) {
            console.error("Invalid message", describeInvalidMessage(message));
            return Promise.resolve();
        }
        if ("method" in message) {
            if (!("id" in message)) {
                this.handleProtocolNotification(message);
            }
            return this.processIncomingMessage(this.toIncomingMessage(message)).catch((error) => this.shutdown(error));
        }
        else if ("id" in message) {
            this.handleResponse(message);
        }
        else {
            console.error("Invalid message", describeInvalidMessage(message));
        }
        return Promise.resolve();
    }
    // Once the connection is closed, a request can no longer be answered, so
    // only notifications are still dispatched, unless `close()` closed it.
    dispatchStopped(message) {
        return (this.abortController.signal.aborted &&
            (this.closedLocally || message.kind === "request"));
    }
    async processIncomingMessage(message) {
        if (this.dispatchStopped(message)) {
            return;
        }
        let current = message;
        let retry = false;
        try {
            for (const handler of [
                ...this.staticHandlers,
                ...this.dynamicHandlers.values(),
                ...this.fallbackHandlers,
            ]) {
                if (this.dispatchStopped(current)) {
                    return;
                }
                const result = (await handler.handleMessage(current, this.context)) ?? {
                    handled: true,
                };
                if (result.handled) {
                    return;
                }
                current = result.message ?? current;
                retry = retry || Boolean(result.retry);
            }
            if (retry) {
                this.retryQueue.push(current);
            }
            else if (current.kind === "request") {
                await current.responder.respondWithError(jsonrpc_RequestError.methodNotFound(current.method));
            }
        }
        catch (error) {
            if (this.dispatchStopped(current)) {
                return;
            }
            if (current.kind === "request" && !current.responder.responded) {
                await current.responder.respondWithResult(errorToRequestResult(error, current.responder.signal));
            }
            else {
                const response = errorToResult(error);
                if ("error" in response) {
                    // Params and error data can carry credentials (such as MCP server
                    // `env` and `headers` values), so log only identifying metadata.
                    console.error("Error handling notification", {
                        method: message.method,
                        code: response.error.code,
                        message: response.error.message,
                    });
                }
            }
        }
    }
    toIncomingMessage(message) {
        if ("id" in message) {
            const abortController = new AbortController();
            this.incomingRequests.set(message.id, abortController);
            const finishRequest = () => {
                if (this.incomingRequests.get(message.id) === abortController) {
                    this.incomingRequests.delete(message.id);
                }
            };
            const responder = new jsonrpc_RequestResponder(message.id, (result) => {
                const response = {
                    jsonrpc: "2.0",
                    id: nullIdResponders.has(responder) ? null : message.id,
                    ...result,
                };
                return this.sendMessage(response);
            }, abortController.signal, finishRequest);
            return {
                kind: "request",
                method: message.method,
                params: message.params,
                raw: message,
                signal: abortController.signal,
                responder,
            };
        }
        return {
            kind: "notification",
            method: message.method,
            params: message.params,
            raw: message,
        };
    }
    handleResponse(response) {
        const pendingResponse = this.pendingResponses.get(response.id);
        if (pendingResponse) {
            this.pendingResponses.delete(response.id);
            pendingResponse.cleanup?.();
            if (pendingResponse.abandoned) {
                return;
            }
            if (!isResponseMessage(response)) {
                pendingResponse.reject(jsonrpc_RequestError.invalidRequest(response));
            }
            else if ("result" in response) {
                pendingResponse.resolve(response.result);
            }
            else {
                const { code, message, data } = response.error;
                pendingResponse.reject(new jsonrpc_RequestError(code, message, data));
            }
        }
        else {
            console.error("Got response to unknown request", response.id);
        }
    }
    handleProtocolNotification(message) {
        if (message.method !== CANCEL_REQUEST_METHOD) {
            return;
        }
        const requestId = cancelRequestId(message.params);
        if (requestId === undefined) {
            return;
        }
        const controller = this.incomingRequests.get(requestId);
        if (!controller || controller.signal.aborted) {
            return;
        }
        controller.abort(jsonrpc_RequestError.requestCancelled({ requestId }));
    }
    closedReason() {
        return (this.abortController.signal.reason ?? new Error("ACP connection closed"));
    }
    async sendMessage(message) {
        if (this.abortController.signal.aborted) {
            return rejectedPromise(this.closedReason());
        }
        this.writeQueue = this.writeQueue
            .then(async () => {
            if (this.abortController.signal.aborted) {
                throw this.closedReason();
            }
            const writer = this.stream.writable.getWriter();
            try {
                await writer.write(message);
            }
            finally {
                writer.releaseLock();
            }
        })
            .catch((error) => {
            this.shutdown(error);
            throw error;
        });
        return this.writeQueue;
    }
}
/**
 * Builder for a lower-level handler-based JSON-RPC connection.
 */
class ConnectionBuilder {
    handlers = [];
    fallbackHandlers = [];
    connectionName;
    /**
     * Sets a diagnostic name used by handlers created from this builder.
     */
    name(name) {
        this.connectionName = name;
        return this;
    }
    /**
     * Adds a raw JSON-RPC handler to the handler chain.
     */
    withHandler(handler) {
        this.handlers.push(handler);
        return this;
    }
    /**
     * Adds a fallback after static and dynamic handlers. Each connection snapshots
     * this registration alongside the builder's other handlers.
     */
    withFallbackHandler(handler) {
        this.fallbackHandlers.push(handler);
        return this;
    }
    /**
     * Adds a handler that can inspect every incoming request or notification.
     *
     * Observer callbacks that return void pass the message through to later
     * handlers. Return `Handled.yes()` to stop dispatch explicitly.
     */
    onReceiveMessage(handler) {
        return this.withHandler({
            handleMessage: async (message, cx) => (await handler(message, cx)) ?? jsonrpc_Handled.no(message),
            describe: () => this.connectionName ?? "onReceiveMessage",
        });
    }
    /**
     * Adds a typed request handler for one method.
     */
    onReceiveRequest(method, parse, handler) {
        return this.withHandler({
            handleMessage: async (message, cx) => {
                if (message.kind !== "request" || message.method !== method) {
                    return jsonrpc_Handled.no(message);
                }
                const request = parse(message.params);
                return ((await handler(request, message.responder, cx)) ?? jsonrpc_Handled.yes());
            },
            describe: () => `${this.connectionName ?? "request"}:${method}`,
        });
    }
    /**
     * Adds a typed notification handler for one method.
     */
    onReceiveNotification(method, parse, handler) {
        return this.withHandler({
            handleMessage: async (message, cx) => {
                if (message.kind !== "notification" || message.method !== method) {
                    return jsonrpc_Handled.no(message);
                }
                const notification = parse(message.params);
                return (await handler(notification, cx)) ?? jsonrpc_Handled.yes();
            },
            describe: () => `${this.connectionName ?? "notification"}:${method}`,
        });
    }
    /**
     * Connects the configured handlers to a stream.
     */
    connect(stream, options) {
        return new jsonrpc_Connection(stream, this.handlers, {
            ...options,
            fallbackHandlers: [
                ...(options?.fallbackHandlers ?? []),
                ...this.fallbackHandlers,
            ],
        });
    }
    /**
     * Connects to a stream for the lifetime of `op`, then closes the connection.
     */
    connectWith(stream, op, options) {
        return this.connect(stream, options).runUntil(op);
    }
}
/**
 * JSON-RPC error object.
 *
 * Represents an error that occurred during method execution, following the
 * JSON-RPC 2.0 error object specification with optional additional data.
 *
 * See protocol docs: [JSON-RPC Error Object](https://www.jsonrpc.org/specification#error_object)
 */
class jsonrpc_RequestError extends Error {
    code;
    /**
     * Additional JSON-RPC error data.
     */
    data;
    constructor(
    /**
     * JSON-RPC error code.
     */
    code, message, data) {
        super(message);
        this.code = code;
        this.name = "RequestError";
        this.data = data;
    }
    /**
     * Invalid JSON was received by the server. An error occurred on the server while parsing the JSON text.
     */
    static parseError(data, additionalMessage) {
        return new jsonrpc_RequestError(-32700, `Parse error${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
    }
    /**
     * The JSON sent is not a valid Request object.
     */
    static invalidRequest(data, additionalMessage) {
        return new jsonrpc_RequestError(-32600, `Invalid request${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
    }
    /**
     * The method does not exist / is not available.
     */
    static methodNotFound(method) {
        return new jsonrpc_RequestError(-32601, `"Method not found": ${method}`, {
            method,
        });
    }
    /**
     * Invalid method parameter(s).
     */
    static invalidParams(data, additionalMessage) {
        return new jsonrpc_RequestError(-32602, `Invalid params${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
    }
    /**
     * Internal JSON-RPC error.
     */
    static internalError(data, additionalMessage) {
        return new jsonrpc_RequestError(-32603, `Internal error${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
    }
    /**
     * Execution of the request was aborted.
     */
    static requestCancelled(data, additionalMessage) {
        return new jsonrpc_RequestError(-32800, `Request cancelled${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
    }
    /**
     * Authentication required.
     */
    static authRequired(data, additionalMessage) {
        return new jsonrpc_RequestError(-32000, `Authentication required${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
    }
    /**
     * A referenced resource, such as a session or file, does not exist.
     *
     * For an unknown or inactive session, prefer
     * {@link RequestError.sessionNotFound}, which sets `data.sessionId` as the
     * protocol expects.
     */
    static resourceNotFound(uri) {
        return new jsonrpc_RequestError(-32002, `Resource not found${uri ? `: ${uri}` : ""}`, uri && { uri });
    }
    /**
     * The session named by a session-scoped request does not exist or is not
     * active on this connection.
     *
     * Produces a `-32002` (Resource not found) error with `data.sessionId` set
     * to the requested session ID.
     */
    static sessionNotFound(sessionId) {
        return new jsonrpc_RequestError(-32002, "Resource not found", {
            sessionId,
        });
    }
    /**
     * No supported protocol version is at or below the requested version.
     *
     * Produces a `-32022` error whose data lists the `requested` version and the
     * `supported` versions.
     */
    static unsupportedProtocolVersion(requested, supported) {
        return new jsonrpc_RequestError(-32022, "Unsupported protocol version", {
            requested,
            supported: [...supported],
        });
    }
    /**
     * Converts this error to a JSON-RPC result object.
     */
    toResult() {
        return {
            error: {
                code: this.code,
                message: this.message,
                data: this.data,
            },
        };
    }
    /**
     * Converts this error to a JSON-RPC error response payload.
     */
    toErrorResponse() {
        return {
            code: this.code,
            message: this.message,
            data: this.data,
        };
    }
}
/**
 * Creates a JSON-RPC error response for a request whose ID cannot be known.
 *
 * @internal
 */
function protocolErrorResponse(error) {
    return {
        jsonrpc: "2.0",
        id: null,
        error: error.toErrorResponse(),
    };
}
//# sourceMappingURL=jsonrpc.js.map
;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/core/stream-limits.js
const DEFAULT_MAX_MESSAGE_BYTES = 32 * 1024 * 1024;
class MessageTooLargeError extends Error {
    maxMessageBytes;
    constructor(maxMessageBytes) {
        super(`Incoming ACP data exceeds the configured ${maxMessageBytes} byte limit`);
        this.maxMessageBytes = maxMessageBytes;
        this.name = "MessageTooLargeError";
    }
}
function resolveMaxMessageBytes(value) {
    const maxMessageBytes = value ?? DEFAULT_MAX_MESSAGE_BYTES;
    if (!Number.isSafeInteger(maxMessageBytes) || maxMessageBytes <= 0) {
        throw new RangeError("maxMessageBytes must be a positive safe integer");
    }
    return maxMessageBytes;
}
class MessageBuffer {
    #buffer = new Uint8Array(0);
    #length = 0;
    #maxMessageBytes;
    constructor(maxMessageBytes) {
        this.#maxMessageBytes = resolveMaxMessageBytes(maxMessageBytes);
    }
    get byteLength() {
        return this.#length;
    }
    get lastByte() {
        return this.#buffer[this.#length - 1];
    }
    #checkAppend(byteLength) {
        if (byteLength > this.#maxMessageBytes - this.#length) {
            this.clear();
            throw new MessageTooLargeError(this.#maxMessageBytes);
        }
    }
    append(bytes) {
        this.#checkAppend(bytes.byteLength);
        const length = this.#length + bytes.byteLength;
        if (length > this.#buffer.byteLength) {
            const capacity = Math.min(this.#maxMessageBytes, Math.max(length, this.#buffer.byteLength * 2, 1024));
            const buffer = new Uint8Array(capacity);
            buffer.set(this.#buffer.subarray(0, this.#length));
            this.#buffer = buffer;
        }
        this.#buffer.set(bytes, this.#length);
        this.#length = length;
    }
    take() {
        const bytes = this.#buffer.subarray(0, this.#length);
        this.clear();
        return bytes;
    }
    clear() {
        this.#buffer = new Uint8Array(0);
        this.#length = 0;
    }
}
//# sourceMappingURL=stream-limits.js.map
;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/core/line-buffer.js

const newline = 0x0a;
const carriageReturn = 0x0d;
/**
 * Incrementally splits a byte stream into LF- or CRLF-terminated lines, and
 * optionally CR-terminated lines.
 *
 * Only the newly pushed chunk is scanned for line endings, so splitting costs
 * O(total bytes) no matter how many chunks a line spans.
 *
 * Chunks passed to {@link push} must not be mutated while its iterator is
 * in use.
 */
class LineBuffer {
    /** Bytes of the current (incomplete) line, carried across chunks. */
    #pending;
    #maxMessageBytes;
    #splitOnCarriageReturn;
    /** Whether the last line ended at a CR whose LF may start the next chunk. */
    #afterCarriageReturn = false;
    constructor(maxMessageBytes, { splitOnCarriageReturn = false } = {}) {
        this.#maxMessageBytes = resolveMaxMessageBytes(maxMessageBytes);
        this.#pending = new MessageBuffer(Math.min(Number.MAX_SAFE_INTEGER, this.#maxMessageBytes + 1));
        this.#splitOnCarriageReturn = splitOnCarriageReturn;
    }
    /**
     * Consumes a chunk, yielding each complete line without its line ending.
     */
    *push(chunk) {
        let start = 0;
        // A CRLF may be split across chunks, even with empty chunks in between.
        if (this.#afterCarriageReturn && chunk.byteLength > 0) {
            this.#afterCarriageReturn = false;
            if (chunk[0] === newline) {
                start = 1;
            }
        }
        let newlineIndex = chunk.indexOf(newline, start);
        let carriageReturnIndex = this.#splitOnCarriageReturn
            ? chunk.indexOf(carriageReturn, start)
            : -1;
        while (newlineIndex !== -1 || carriageReturnIndex !== -1) {
            if (carriageReturnIndex === -1 ||
                (newlineIndex !== -1 && newlineIndex < carriageReturnIndex)) {
                yield this.#takeLine(chunk.subarray(start, newlineIndex));
                start = newlineIndex + 1;
                newlineIndex = chunk.indexOf(newline, start);
            }
            else {
                yield this.#takeLine(chunk.subarray(start, carriageReturnIndex));
                start = carriageReturnIndex + 1;
                if (start === chunk.byteLength) {
                    this.#afterCarriageReturn = true;
                }
                else if (chunk[start] === newline) {
                    start++;
                    newlineIndex = chunk.indexOf(newline, start);
                }
                carriageReturnIndex = chunk.indexOf(carriageReturn, start);
            }
        }
        if (start < chunk.byteLength) {
            const tail = chunk.subarray(start);
            this.#checkLine(tail);
            this.#pending.append(tail);
        }
    }
    /**
     * Returns the trailing unterminated line and resets the buffer, or
     * undefined if no bytes are buffered.
     */
    flush() {
        this.#afterCarriageReturn = false;
        if (this.#pending.byteLength === 0) {
            return undefined;
        }
        return stripCarriageReturn(this.#pending.take());
    }
    clear() {
        this.#afterCarriageReturn = false;
        this.#pending.clear();
    }
    #takeLine(tail) {
        this.#checkLine(tail);
        if (this.#pending.byteLength === 0) {
            return stripCarriageReturn(tail);
        }
        this.#pending.append(tail);
        return stripCarriageReturn(this.#pending.take());
    }
    #checkLine(tail) {
        const lastByte = tail.byteLength > 0 ? tail[tail.byteLength - 1] : this.#pending.lastByte;
        const byteLength = this.#pending.byteLength +
            tail.byteLength -
            (lastByte === carriageReturn ? 1 : 0);
        if (byteLength > this.#maxMessageBytes) {
            this.clear();
            throw new MessageTooLargeError(this.#maxMessageBytes);
        }
    }
}
function stripCarriageReturn(line) {
    return line[line.byteLength - 1] === carriageReturn
        ? line.subarray(0, -1)
        : line;
}
//# sourceMappingURL=line-buffer.js.map
;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/core/stream.js



/**
 * Reports a failure to the reader of a message stream after the messages
 * already queued for it. `controller.error()` alone drops them, so the last
 * messages a peer sent before its transport failed would never be read.
 *
 * A source calls `fail` where it would call `controller.error`, and calls
 * `pull` from its `pull()`. The stream calls `pull()` once its queue is
 * empty, which is when a waiting failure is reported. This relies on the
 * default high-water mark of 1.
 *
 * @internal
 */
function failureAfterQueued() {
    let waiting;
    return {
        fail(controller, error) {
            if (waiting) {
                return;
            }
            // There is room in the queue only when it is empty.
            if ((controller.desiredSize ?? 1) > 0) {
                controller.error(error);
            }
            else {
                waiting = { error };
            }
        },
        pull(controller) {
            if (waiting) {
                controller.error(waiting.error);
            }
        },
    };
}
/**
 * Creates an ACP Stream from a pair of newline-delimited JSON streams.
 *
 * This is the typical way to handle ACP connections over stdio, converting
 * between AnyMessage objects and newline-delimited JSON.
 *
 * @param output - The writable stream to send encoded messages to
 * @param input - The readable stream to receive encoded messages from
 * @returns A Stream for bidirectional ACP communication
 */
function ndJsonStream(output, input, options = {}) {
    const maxMessageBytes = resolveMaxMessageBytes(options.maxMessageBytes);
    const textEncoder = new TextEncoder();
    const textDecoder = new TextDecoder();
    let cancelled = false;
    let inputReader;
    let outputWrite = Promise.resolve();
    const failure = failureAfterQueued();
    const writeJson = (message) => {
        const content = JSON.stringify(message) + "\n";
        const write = outputWrite.then(async () => {
            const writer = output.getWriter();
            try {
                await writer.write(textEncoder.encode(content));
            }
            finally {
                writer.releaseLock();
            }
        });
        outputWrite = write.catch(() => { });
        return write;
    };
    const readable = new ReadableStream({
        async start(controller) {
            const lines = new LineBuffer(maxMessageBytes);
            const enqueueLine = async (lineBytes) => {
                const trimmedLine = textDecoder.decode(lineBytes).trim();
                if (!trimmedLine) {
                    return;
                }
                let message;
                try {
                    message = JSON.parse(trimmedLine);
                }
                catch {
                    await writeJson(protocolErrorResponse(jsonrpc_RequestError.parseError()));
                    return;
                }
                // ACP does not use JSON-RPC batches: answer a JSON array with a
                // single -32600 response with `id: null`, without processing it.
                if (Array.isArray(message)) {
                    await writeJson(protocolErrorResponse(jsonrpc_RequestError.invalidRequest(undefined, "JSON-RPC batches are not supported")));
                }
                else if (isRecord(message)) {
                    controller.enqueue(message);
                }
                else {
                    await writeJson(protocolErrorResponse(jsonrpc_RequestError.invalidRequest(message)));
                }
            };
            const reader = input.getReader();
            inputReader = reader;
            try {
                while (true) {
                    const { value, done } = await reader.read();
                    if (cancelled) {
                        return;
                    }
                    if (done) {
                        break;
                    }
                    if (!value) {
                        continue;
                    }
                    for (const line of lines.push(value)) {
                        await enqueueLine(line);
                        if (cancelled) {
                            return;
                        }
                    }
                }
                if (cancelled) {
                    return;
                }
                const lastLine = lines.flush();
                if (lastLine) {
                    await enqueueLine(lastLine);
                }
            }
            catch (err) {
                if (cancelled) {
                    return;
                }
                // The messages parsed before the input failed are read first.
                failure.fail(controller, err);
                void reader.cancel(err).catch(() => { });
                return;
            }
            finally {
                lines.clear();
                if (inputReader === reader) {
                    inputReader = undefined;
                }
                reader.releaseLock();
            }
            if (cancelled) {
                return;
            }
            controller.close();
        },
        pull(controller) {
            failure.pull(controller);
        },
        cancel(reason) {
            cancelled = true;
            return inputReader?.cancel(reason);
        },
    });
    const writable = new WritableStream({
        write(message) {
            return writeJson(message);
        },
    });
    return { readable, writable };
}
//# sourceMappingURL=stream.js.map
;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/v1/schema/index.js
// This file is auto-generated by @hey-api/openapi-ts
const AGENT_METHODS = {
    initialize: "initialize",
    authenticate: "authenticate",
    session_new: "session/new",
    session_load: "session/load",
    session_set_mode: "session/set_mode",
    session_set_config_option: "session/set_config_option",
    session_prompt: "session/prompt",
    session_cancel: "session/cancel",
    session_list: "session/list",
    session_delete: "session/delete",
    session_set_title: "session/set_title",
    session_resume: "session/resume",
    session_close: "session/close",
    logout: "logout",
    auth_status: "auth/status",
};
const CLIENT_METHODS = {
    session_request_permission: "session/request_permission",
    session_update: "session/update",
    fs_write_text_file: "fs/write_text_file",
    fs_read_text_file: "fs/read_text_file",
    terminal_create: "terminal/create",
    terminal_output: "terminal/output",
    terminal_release: "terminal/release",
    terminal_wait_for_exit: "terminal/wait_for_exit",
    terminal_kill: "terminal/kill",
    elicitation_create: "elicitation/create",
    elicitation_complete: "elicitation/complete",
    auth_status_update: "auth/status_update",
};
const PROTOCOL_METHODS = {
    cancel_request: "$/cancel_request",
};
const PROTOCOL_VERSION = 1;
//# sourceMappingURL=index.js.map
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(88532);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/core/schema-deserialize.js

const skippedItem = Symbol("skippedItem");
/**
 * Parses `value` with `schema` for one of the helpers below. On success it
 * returns the parsed value. On failure it adds the issues to `context` and
 * returns `z.NEVER`, so the parse that called the helper reports them.
 *
 * It uses the schema's Standard Schema `validate` method instead of
 * `safeParse`. The helpers only need the issues, and from zod 4.6 `validate`
 * returns them without building a `ZodError`. This matters because these
 * parses fail often, even for valid input. A union tries its variants in
 * order, so every variant before the matching one fails.
 */
function parseNested(schema, value, context) {
    const result = schema["~standard"].validate(value);
    if (result instanceof Promise) {
        // `validate` returns a promise when the schema is async or throws while
        // parsing. The generated schemas never do either. Ignore the promise so
        // it is not reported as an unhandled rejection, and call `parse`, which
        // throws the same error synchronously.
        result.catch(() => { });
        return schema.parse(value);
    }
    if (!result.issues)
        return result.value;
    for (const issue of result.issues) {
        // zod reports its own issues through `validate`. They have every field of
        // a raw issue except `input`, so add it back.
        context.addIssue({ ...issue, input: value });
    }
    return core/* NEVER */.tm;
}
function defaultOnError(schema, fallback) {
    return schema.catch(fallback);
}
function requiredDefaultOnError(schema, fallback) {
    const schemaWithCatch = schema.catch(fallback);
    return schemas/* unknown */.L5J().transform((value, context) => {
        if (value !== undefined)
            return schemaWithCatch.parse(value);
        context.addIssue({
            code: "custom",
            message: "Required value is missing",
        });
        return core/* NEVER */.tm;
    });
}
/**
 * A wire value's discriminant tag, when present as a string. excludeKnownTags
 * and preserveCustomPayload are always applied as a pair, so what counts as
 * "the tag" is single-sourced here.
 */
function stringTag(value, key) {
    if (value === null || typeof value !== "object" || Array.isArray(value)) {
        return undefined;
    }
    const tag = value[key];
    return typeof tag === "string" ? tag : undefined;
}
/**
 * Restores the JSON Schema `not` semantics of an extensible union's catch-all
 * variant, which the code generator drops: the catch-all formally excludes the
 * known variants' discriminant tags, so a malformed known variant (right tag,
 * wrong payload) must fail validation instead of parsing as a custom variant.
 *
 * When this fires inside a union, zod surfaces only this issue (the catch-all
 * is the closest match), so the message names the offending tag; the known
 * variant's own field-level issues are not available here.
 * TODO: re-run the matching known variant's schema and forward its issues so
 * consumers can see which field actually failed.
 */
function excludeKnownTags(schema, key, knownTags) {
    return schema.superRefine((value, context) => {
        const tag = stringTag(value, key);
        if (tag !== undefined && knownTags.includes(tag)) {
            context.addIssue({
                code: "custom",
                path: [key],
                message: `${key} ${JSON.stringify(tag)} is reserved by a known variant, ` +
                    `but the value does not match that variant's schema`,
            });
        }
    });
}
/**
 * Returns the literal value that `option` requires for `key`, if it requires
 * one. A tagged variant is an object with a literal for `key`, or an
 * intersection with one, such as
 * `zContentChunk.and(z.object({ sessionUpdate: z.literal("user_message_chunk") }))`.
 */
function literalTag(option, key) {
    if (option instanceof schemas/* ZodIntersection */.JvG) {
        return (literalTag(option.def.left, key) ?? literalTag(option.def.right, key));
    }
    if (option instanceof schemas/* ZodObject */.bvH) {
        const field = option.shape[key];
        if (field instanceof schemas/* ZodLiteral */.DN5)
            return field.value;
    }
    return undefined;
}
/**
 * Returns a function that picks the schema to parse a value with, given the
 * value's tag for `key`. The tag is `undefined` when the value has no string
 * tag.
 *
 * zod tries a union's options in order, so a value is parsed against every
 * option ahead of the one that matches. For a union, the picked schema keeps
 * only the options that require the value's tag and the options that require
 * no tag, in their original order. An option that requires a different tag
 * can never match, so the result is the same as parsing with the whole union.
 * A value without a string tag, or a schema that is not a union, is parsed
 * with `schema` itself.
 */
function selectOptionsByTag(schema, key) {
    if (!(schema instanceof schemas/* ZodUnion */.fZ7))
        return () => schema;
    const { options } = schema;
    const tags = options.map((option) => literalTag(option, key));
    const optionsFor = (tag) => schemas/* union */.KCZ(options.filter((_, index) => tags[index] === undefined || tags[index] === tag));
    const byTag = new Map();
    for (const tag of tags) {
        if (tag !== undefined)
            byTag.set(tag, optionsFor(tag));
    }
    const untagged = optionsFor(undefined);
    return (tag) => (tag === undefined ? schema : (byTag.get(tag) ?? untagged));
}
/**
 * Restores the `unevaluatedProperties`/`additionalProperties: true` semantics
 * of an extensible union's custom catch-all variant, which the generated
 * object schemas drop: a custom variant's extra properties are its payload,
 * so after a normal (stripping) parse the raw keys the subschemas didn't
 * produce are re-attached. Keys the winning variant evaluated — including
 * invalid values salvaged to defaults — keep their parsed results; keys it
 * did NOT evaluate arrive raw, even ones a losing variant would have salvaged
 * (e.g. a malformed `_meta` on a custom multi-select item).
 *
 * A value is parsed only with the variants its tag can match, as described in
 * `selectOptionsByTag`.
 */
function preserveCustomPayload(schema, key, knownTags) {
    const selectOptions = selectOptionsByTag(schema, key);
    return schemas/* unknown */.L5J().transform((value, context) => {
        const tag = stringTag(value, key);
        const parsed = parseNested(selectOptions(tag), value, context);
        if (parsed === core/* NEVER */.tm)
            return core/* NEVER */.tm;
        const output = parsed;
        if (tag !== undefined && !knownTags.includes(tag)) {
            const raw = value;
            for (const [property, rawValue] of Object.entries(raw)) {
                // Own-key check: `in` would see inherited Object.prototype members
                // and silently drop payload keys named `constructor`, `toString`,
                // etc. `__proto__` must never be re-attached — the computed
                // assignment would rewrite the output object's prototype.
                if (property === "__proto__")
                    continue;
                if (!Object.hasOwn(output, property))
                    output[property] = rawValue;
            }
        }
        return output;
    });
}
// A shared optional discriminator must be salvaged before selecting a union
// branch, not only inside the common-properties half of an intersection.
// Normalize only malformed tags; valid strings still select their own branch,
// so this cannot turn a malformed known payload into a different variant.
function defaultOnErrorOptionalStringTag(schema, key) {
    return schemas/* preprocess */.vkY((value) => {
        if (value === null || typeof value !== "object" || Array.isArray(value)) {
            return value;
        }
        const record = value;
        const tag = record[key];
        if (tag === undefined || tag === null || typeof tag === "string") {
            return value;
        }
        const normalized = { ...record };
        delete normalized[key];
        return normalized;
    }, schema);
}
function vecSkipError(itemSchema) {
    return schemas/* array */.YOg(itemSchema.catch(skippedItem))
        .transform((items) => items.filter((item) => item !== skippedItem));
}
/**
 * Mirrors serde_with's `DefaultOnNull`: an explicit `null` deserializes as the
 * field's empty value, while every other input — including a missing key — is
 * validated by `schema` unchanged, so a required field still rejects an
 * omitted key.
 */
function defaultOnNull(schema, empty) {
    return schemas/* preprocess */.vkY((value) => (value === null ? empty() : value), schema);
}
/**
 * A JSON integer for an `i64`/`u64` wire field. Fractions are rejected, but
 * unlike `z.int()` there is no safe-integer bound: a 64-bit peer may send
 * values beyond `Number.MAX_SAFE_INTEGER` (already rounded by `JSON.parse`),
 * and those were accepted before integer checks were emitted.
 */
function wideInt() {
    return schemas/* number */.aig().refine(Number.isInteger, {
        error: "Invalid input: expected int, received number",
    });
}
/**
 * Restores a JSON Schema `propertyNames: { not: ... }` clause, which the code
 * generator drops: the object must not carry any of `keys`, whatever their
 * values. A zod object strips keys it does not declare, so without this a
 * forbidden key is silently discarded (e.g. `toolCallId` on a request-scoped
 * elicitation) or the value parses as a variant the key rules out (e.g.
 * multi-select items with a `type` parsing as the titled form, which has
 * none). A key whose value is `null` or malformed still counts as present, as
 * in the Rust deserializer.
 */
function forbidKeys(schema, keys) {
    return z.unknown().transform((value, context) => {
        if (value !== null && typeof value === "object" && !Array.isArray(value)) {
            const record = value;
            const present = keys.filter((key) => Object.hasOwn(record, key) && record[key] !== undefined);
            if (present.length > 0) {
                for (const key of present) {
                    context.addIssue({
                        code: "custom",
                        path: [key],
                        message: `\`${key}\` is not allowed here`,
                    });
                }
                return z.NEVER;
            }
        }
        return parseNested(schema, value, context);
    });
}
/**
 * Keeps an untagged fallback variant of a union from matching a value that
 * carries a sibling variant's tag. The fallback does not declare `key`, and a
 * zod object strips keys it does not declare, so without this a value with a
 * sibling's tag and a payload that fails that sibling's schema parses as the
 * fallback with the tag dropped.
 *
 * - `reserved` restores a JSON Schema `not` clause, which the code generator
 *   drops: a string tag in the list is rejected. The v1 config setters use it
 *   so that `{ type: "boolean", value: "on" }` is not read as the value ID
 *   "on". Any other tag, and a tag that is not a string, still selects the
 *   fallback.
 * - `allowed` accepts only an omitted `key` or a string in the list. The v1
 *   `McpServer` union uses it so that only an omitted `type` or `"stdio"`
 *   selects the stdio variant. A `null` or non-string `key` is rejected, as
 *   in the Rust deserializer.
 */
function untaggedFallback(schema, key, rule) {
    return schemas/* unknown */.L5J().transform((value, context) => {
        if (value !== null && typeof value === "object" && !Array.isArray(value)) {
            const tag = value[key];
            const rejected = "reserved" in rule
                ? typeof tag === "string" && rule.reserved.includes(tag)
                : tag !== undefined &&
                    !(typeof tag === "string" && rule.allowed.includes(tag));
            if (rejected) {
                context.addIssue({
                    code: "custom",
                    path: [key],
                    message: "reserved" in rule
                        ? `${key} ${JSON.stringify(tag)} is reserved by another ` +
                            `variant, but the value does not match that variant's schema`
                        : `${key} ${JSON.stringify(tag)} does not select this ` +
                            `variant: omit it or use one of ${JSON.stringify(rule.allowed)}`,
                });
                return core/* NEVER */.tm;
            }
        }
        return parseNested(schema, value, context);
    });
}
/**
 * Restores a JSON Schema `if`/`then` pair, which the code generator drops:
 * when `key` is a string, `companion` must be a string too. An `mcp/message`
 * request uses it so that `toolCallId` is never sent without `sessionId`. A
 * `key` that is omitted, `null`, or not a string asks for nothing.
 */
function requireCompanionKey(schema, key, companion) {
    return schema.superRefine((value, context) => {
        if (stringTag(value, key) === undefined)
            return;
        if (stringTag(value, companion) !== undefined)
            return;
        context.addIssue({
            code: "custom",
            path: [companion],
            message: `\`${companion}\` is required when \`${key}\` is present`,
        });
    });
}
/**
 * Restores JSON Schema `oneOf` exclusivity for a non-discriminated union of
 * object variants with disjoint required keys (e.g. an elicitation scope:
 * exactly one of `sessionId` / `requestId`). The variant is selected by which
 * required keys are present — a key whose value is `null` or malformed still
 * counts as present, as in the Rust deserializer — and the value is then
 * validated against that variant only. No candidate, or several, fails
 * instead of zod's first-match union silently picking one.
 */
function exactlyOneByRequiredKeys(options, requiredKeys) {
    if (options.length !== requiredKeys.length) {
        throw new Error("exactlyOneByRequiredKeys: options/keys length mismatch");
    }
    const expected = requiredKeys
        .map((keys) => keys.map((key) => `\`${key}\``).join(" + "))
        .join(" or ");
    return z.unknown().transform((value, context) => {
        if (value === null || typeof value !== "object" || Array.isArray(value)) {
            context.addIssue({
                code: "invalid_type",
                expected: "object",
                input: value,
            });
            return z.NEVER;
        }
        const record = value;
        const candidates = requiredKeys.flatMap((keys, index) => keys.every((key) => Object.hasOwn(record, key) && record[key] !== undefined)
            ? [index]
            : []);
        if (candidates.length !== 1) {
            context.addIssue({
                code: "custom",
                message: `Expected exactly one of ${expected}, found ${candidates.length}`,
            });
            return z.NEVER;
        }
        return parseNested(options[candidates[0]], value, context);
    });
}
//# sourceMappingURL=schema-deserialize.js.map
;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/v1/schema/zod.gen.js
// This file is auto-generated by @hey-api/openapi-ts


/**
 * JSON RPC Request Id
 *
 * An identifier established by the Client that MUST contain a String, Number, or NULL value if included. If it is not included it is assumed to be a notification. The value SHOULD normally not be Null \[1\] and Numbers SHOULD NOT contain fractional parts \[2\]
 *
 * The Server MUST reply with the same value in the Response object if included. This member is used to correlate the context between the two objects.
 *
 * \[1\] The use of Null as a value for the id member in a Request object is discouraged, because this specification uses a value of Null for Responses with an unknown id. Also, because JSON-RPC 1.0 uses an id value of Null for Notifications this could cause confusion in handling.
 *
 * \[2\] Fractional parts may be problematic, since many decimal fractions cannot be represented exactly as binary fractions.
 */
const zRequestId = schemas/* union */.KCZ([wideInt(), schemas/* string */.YjP()]).nullable();
/**
 * A unique identifier for a conversation session between a client and agent.
 *
 * Each session has its own context, conversation history, and state, so one
 * agent can run several independent sessions.
 *
 * See protocol docs: [Session ID](https://agentclientprotocol.com/protocol/v1/session-setup#session-id)
 */
const zSessionId = schemas/* string */.YjP();
/**
 * Request to write content to a text file.
 *
 * Only available if the client supports the `fs.writeTextFile` capability.
 */
const zWriteTextFileRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    path: schemas/* string */.YjP(),
    content: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request to read content from a text file.
 *
 * Only available if the client supports the `fs.readTextFile` capability.
 */
const zReadTextFileRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    path: schemas/* string */.YjP(),
    line: schemas/* int */.Whr()
        .gte(0)
        .max(4294967295, {
        error: "Invalid value: Expected uint32 to be <= 4294967295",
    })
        .nullish(),
    limit: schemas/* int */.Whr()
        .gte(0)
        .max(4294967295, {
        error: "Invalid value: Expected uint32 to be <= 4294967295",
    })
        .nullish(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Unique identifier for a tool call within a session.
 */
const zToolCallId = schemas/* string */.YjP();
/**
 * Categories of tools that can be invoked.
 *
 * Tool kinds help clients choose appropriate icons and optimize how they
 * display tool execution progress.
 *
 * See protocol docs: [Creating](https://agentclientprotocol.com/protocol/v1/tool-calls#creating)
 */
const zToolKind = schemas/* union */.KCZ([
    schemas/* literal */.euz("read"),
    schemas/* literal */.euz("edit"),
    schemas/* literal */.euz("delete"),
    schemas/* literal */.euz("move"),
    schemas/* literal */.euz("search"),
    schemas/* literal */.euz("execute"),
    schemas/* literal */.euz("think"),
    schemas/* literal */.euz("fetch"),
    schemas/* literal */.euz("switch_mode"),
    schemas/* literal */.euz("other"),
]);
/**
 * Execution status of a tool call.
 *
 * Tool calls progress through different statuses during their lifecycle.
 *
 * See protocol docs: [Status](https://agentclientprotocol.com/protocol/v1/tool-calls#status)
 */
const zToolCallStatus = schemas/* union */.KCZ([
    schemas/* literal */.euz("pending"),
    schemas/* literal */.euz("in_progress"),
    schemas/* literal */.euz("completed"),
    schemas/* literal */.euz("failed"),
]);
/**
 * The sender or recipient of messages and data in a conversation.
 */
const zRole = schemas/* union */.KCZ([schemas/* literal */.euz("assistant"), schemas/* literal */.euz("user")]);
/**
 * Optional annotations for the client. The client can use annotations to inform how objects are used or displayed
 */
const zAnnotations = schemas/* object */.Ikc({
    audience: defaultOnError(vecSkipError(zRole).nullish(), () => undefined),
    lastModified: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    priority: defaultOnError(schemas/* number */.aig().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Text provided to or from an LLM.
 */
const zTextContent = schemas/* object */.Ikc({
    annotations: defaultOnError(zAnnotations.nullish(), () => undefined),
    text: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * An image provided to or from an LLM.
 */
const zImageContent = schemas/* object */.Ikc({
    annotations: defaultOnError(zAnnotations.nullish(), () => undefined),
    data: schemas/* string */.YjP(),
    mimeType: schemas/* string */.YjP(),
    uri: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Audio provided to or from an LLM.
 */
const zAudioContent = schemas/* object */.Ikc({
    annotations: defaultOnError(zAnnotations.nullish(), () => undefined),
    data: schemas/* string */.YjP(),
    mimeType: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * A resource that the server is capable of reading, included in a prompt or tool call result.
 */
const zResourceLink = schemas/* object */.Ikc({
    annotations: defaultOnError(zAnnotations.nullish(), () => undefined),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    mimeType: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    name: schemas/* string */.YjP(),
    size: defaultOnError(wideInt().nullish(), () => undefined),
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    uri: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Text-based resource contents.
 */
const zTextResourceContents = schemas/* object */.Ikc({
    mimeType: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    text: schemas/* string */.YjP(),
    uri: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Binary resource contents.
 */
const zBlobResourceContents = schemas/* object */.Ikc({
    blob: schemas/* string */.YjP(),
    mimeType: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    uri: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Resource content that can be embedded in a message.
 */
const zEmbeddedResourceResource = schemas/* union */.KCZ([
    zTextResourceContents,
    zBlobResourceContents,
]);
/**
 * The contents of a resource, embedded into a prompt or tool call result.
 */
const zEmbeddedResource = schemas/* object */.Ikc({
    annotations: defaultOnError(zAnnotations.nullish(), () => undefined),
    resource: zEmbeddedResourceResource,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Content blocks represent displayable information in the Agent Client Protocol.
 *
 * Content blocks appear in:
 * - User prompts sent via `session/prompt`
 * - Language model output streamed through `session/update` notifications
 * - Progress updates and results from tool calls
 *
 * This structure is compatible with the Model Context Protocol (MCP), so agents can
 * forward content from MCP tool outputs without transformation.
 *
 * See protocol docs: [Content](https://agentclientprotocol.com/protocol/v1/content)
 */
const zContentBlock = schemas/* union */.KCZ([
    zTextContent.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("text"),
    })),
    zImageContent.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("image"),
    })),
    zAudioContent.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("audio"),
    })),
    zResourceLink.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("resource_link"),
    })),
    zEmbeddedResource.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("resource"),
    })),
]);
/**
 * Standard content block (text, images, resources).
 */
const zContent = schemas/* object */.Ikc({
    content: zContentBlock,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * A diff representing file modifications.
 *
 * Shows changes to files in a format suitable for display in the client UI.
 *
 * See protocol docs: [Content](https://agentclientprotocol.com/protocol/v1/tool-calls#content)
 */
const zDiff = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    oldText: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    newText: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Typed identifier used for terminal values on the wire.
 */
const zTerminalId = schemas/* string */.YjP();
/**
 * Embed a terminal created with `terminal/create` by its id.
 *
 * The terminal MUST be added before calling `terminal/release`.
 *
 * See protocol docs: [Terminal](https://agentclientprotocol.com/protocol/v1/terminals)
 */
const zTerminal = schemas/* object */.Ikc({
    terminalId: zTerminalId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * A display-only reference to another session that this tool call operates on,
 * such as a subagent it created, delegated to, or is waiting on.
 *
 * The referenced session must already be known to the Client through ordinary
 * session setup or a `subagent_update` announcement. The reference does not
 * establish ownership, grant any Client-initiated controls, or report that the
 * referenced session received or finished any work.
 */
const zSessionReference = schemas/* object */.Ikc({
    sessionId: zSessionId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Content produced by a tool call.
 *
 * Tool calls can produce different types of content including
 * standard content blocks (text, images) or file diffs.
 *
 * See protocol docs: [Content](https://agentclientprotocol.com/protocol/v1/tool-calls#content)
 */
const zToolCallContent = schemas/* union */.KCZ([
    zContent.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("content"),
    })),
    zDiff.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("diff"),
    })),
    zTerminal.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("terminal"),
    })),
    zSessionReference.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("session"),
    })),
]);
/**
 * A file location being accessed or modified by a tool.
 *
 * Enables clients to implement "follow-along" features that track
 * which files the agent is working with in real-time.
 *
 * See protocol docs: [Following the Agent](https://agentclientprotocol.com/protocol/v1/tool-calls#following-the-agent)
 */
const zToolCallLocation = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    line: defaultOnError(schemas/* int */.Whr()
        .gte(0)
        .max(4294967295, {
        error: "Invalid value: Expected uint32 to be <= 4294967295",
    })
        .nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * An update to an existing tool call.
 *
 * Used to report progress and results as tools execute. All fields except
 * the tool call ID are optional - only changed fields need to be included.
 *
 * See protocol docs: [Updating](https://agentclientprotocol.com/protocol/v1/tool-calls#updating)
 */
const zToolCallUpdate = schemas/* object */.Ikc({
    toolCallId: zToolCallId,
    kind: defaultOnError(zToolKind.nullish(), () => undefined),
    status: defaultOnError(zToolCallStatus.nullish(), () => undefined),
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    name: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    content: defaultOnError(vecSkipError(zToolCallContent).nullish(), () => undefined),
    locations: defaultOnError(vecSkipError(zToolCallLocation).nullish(), () => undefined),
    rawInput: defaultOnError(schemas/* unknown */.L5J().optional(), () => undefined),
    rawOutput: defaultOnError(schemas/* unknown */.L5J().optional(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Unique identifier for a permission option.
 */
const zPermissionOptionId = schemas/* string */.YjP();
/**
 * The type of permission option being presented to the user.
 *
 * Helps clients choose appropriate icons and UI treatment.
 */
const zPermissionOptionKind = schemas/* union */.KCZ([
    schemas/* literal */.euz("allow_once"),
    schemas/* literal */.euz("allow_always"),
    schemas/* literal */.euz("reject_once"),
    schemas/* literal */.euz("reject_always"),
]);
/**
 * An option presented to the user when requesting permission.
 */
const zPermissionOption = schemas/* object */.Ikc({
    optionId: zPermissionOptionId,
    name: schemas/* string */.YjP(),
    kind: zPermissionOptionKind,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request for user permission to execute a tool call.
 *
 * Sent when the agent needs authorization before performing a sensitive operation.
 *
 * See protocol docs: [Requesting Permission](https://agentclientprotocol.com/protocol/v1/tool-calls#requesting-permission)
 */
const zRequestPermissionRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    toolCall: zToolCallUpdate,
    options: schemas/* array */.YOg(zPermissionOption),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * An environment variable to set when launching an MCP server.
 */
const zEnvVariable = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    value: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request to create a new terminal and execute a command.
 */
const zCreateTerminalRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    command: schemas/* string */.YjP(),
    args: defaultOnNull(schemas/* array */.YOg(schemas/* string */.YjP()), () => []).optional(),
    env: defaultOnNull(schemas/* array */.YOg(zEnvVariable), () => []).optional(),
    cwd: schemas/* string */.YjP().nullish(),
    outputByteLimit: wideInt().gte(0).nullish(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request to get the current output and status of a terminal.
 */
const zTerminalOutputRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    terminalId: zTerminalId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request to release a terminal and free its resources.
 */
const zReleaseTerminalRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    terminalId: zTerminalId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request to wait for a terminal command to exit.
 */
const zWaitForTerminalExitRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    terminalId: zTerminalId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request to kill a terminal without releasing it.
 */
const zKillTerminalRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    terminalId: zTerminalId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Session-scoped elicitation, optionally tied to a specific tool call.
 *
 * When `toolCallId` is set, the elicitation is tied to a specific tool call.
 * This is useful when an agent receives an elicitation from an MCP server
 * during a tool call and needs to redirect it to the user.
 */
const zElicitationSessionScope = schemas/* object */.Ikc({
    sessionId: zSessionId,
    toolCallId: defaultOnError(zToolCallId.nullish(), () => undefined),
});
/**
 * Request-scoped elicitation, tied to a specific JSON-RPC request outside of a session
 * (e.g., during auth/configuration phases before any session is started).
 */
const zElicitationRequestScope = schemas/* object */.Ikc({
    requestId: zRequestId,
});
/**
 * Object schema type.
 */
const zElicitationSchemaType = schemas/* literal */.euz("object");
/**
 * String format types for string properties in elicitation schemas.
 */
const zStringFormat = schemas/* union */.KCZ([
    schemas/* literal */.euz("email"),
    schemas/* literal */.euz("uri"),
    schemas/* literal */.euz("date"),
    schemas/* literal */.euz("date-time"),
]);
/**
 * A titled enum option with a const value, human-readable title, and optional description.
 */
const zEnumOption = schemas/* object */.Ikc({
    const: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Schema for string properties in an elicitation form.
 *
 * When `enum` or `oneOf` is set, this represents a single-select enum
 * with `"type": "string"`.
 */
const zStringPropertySchema = schemas/* object */.Ikc({
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    minLength: schemas/* int */.Whr()
        .gte(0)
        .max(4294967295, {
        error: "Invalid value: Expected uint32 to be <= 4294967295",
    })
        .nullish(),
    maxLength: schemas/* int */.Whr()
        .gte(0)
        .max(4294967295, {
        error: "Invalid value: Expected uint32 to be <= 4294967295",
    })
        .nullish(),
    pattern: schemas/* string */.YjP().nullish(),
    format: zStringFormat.nullish(),
    default: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    enum: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    oneOf: schemas/* array */.YOg(zEnumOption).nullish(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Schema for number (floating-point) properties in an elicitation form.
 */
const zNumberPropertySchema = schemas/* object */.Ikc({
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    minimum: schemas/* number */.aig().nullish(),
    maximum: schemas/* number */.aig().nullish(),
    default: defaultOnError(schemas/* number */.aig().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Schema for integer properties in an elicitation form.
 */
const zIntegerPropertySchema = schemas/* object */.Ikc({
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    minimum: wideInt().nullish(),
    maximum: wideInt().nullish(),
    default: defaultOnError(wideInt().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Schema for boolean properties in an elicitation form.
 */
const zBooleanPropertySchema = schemas/* object */.Ikc({
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    default: defaultOnError(schemas/* boolean */.zMY().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * String item schema for multi-select enum properties.
 */
const zStringMultiSelectItems = schemas/* object */.Ikc({
    enum: schemas/* array */.YOg(schemas/* string */.YjP()),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Items definition for titled multi-select enum properties.
 */
const zTitledMultiSelectItems = schemas/* object */.Ikc({
    anyOf: schemas/* array */.YOg(zEnumOption),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Items for a multi-select (array) property schema.
 *
 * Custom variants (unknown `type` values) keep their extra
 * properties exactly as received; unlike known variants, those keys
 * bypass lenient-field salvage and arrive unvalidated.
 */
const zMultiSelectItems = preserveCustomPayload(schemas/* union */.KCZ([
    zStringMultiSelectItems.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("string"),
    })),
    excludeKnownTags(schemas/* object */.Ikc({
        type: schemas/* string */.YjP(),
    }), "type", ["string"]),
    zTitledMultiSelectItems,
]), "type", ["string"]);
/**
 * Schema for multi-select (array) properties in an elicitation form.
 */
const zMultiSelectPropertySchema = schemas/* object */.Ikc({
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    minItems: wideInt().gte(0).nullish(),
    maxItems: wideInt().gte(0).nullish(),
    items: zMultiSelectItems,
    default: defaultOnError(vecSkipError(schemas/* string */.YjP()).nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Property schema for elicitation form fields.
 *
 * Each variant corresponds to a JSON Schema `"type"` value.
 * Single-select enums use `type: "string"` with `enum` or `oneOf` set.
 * Multi-select enums use `type: "array"`.
 *
 * Custom variants (unknown `type` values) keep their extra
 * properties exactly as received; unlike known variants, those keys
 * bypass lenient-field salvage and arrive unvalidated.
 */
const zElicitationPropertySchema = preserveCustomPayload(schemas/* union */.KCZ([
    zStringPropertySchema.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("string"),
    })),
    zNumberPropertySchema.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("number"),
    })),
    zIntegerPropertySchema.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("integer"),
    })),
    zBooleanPropertySchema.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("boolean"),
    })),
    zMultiSelectPropertySchema.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("array"),
    })),
    excludeKnownTags(schemas/* object */.Ikc({
        type: schemas/* string */.YjP(),
    }), "type", ["array", "boolean", "integer", "number", "string"]),
]), "type", ["array", "boolean", "integer", "number", "string"]);
/**
 * Type-safe elicitation schema for requesting structured user input.
 *
 * This represents a JSON Schema object with primitive-typed properties,
 * as required by the elicitation specification.
 */
const zElicitationSchema = schemas/* object */.Ikc({
    type: defaultOnError(zElicitationSchemaType.optional().default("object"), () => "object"),
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    properties: schemas/* record */.g1P(schemas/* string */.YjP(), zElicitationPropertySchema)
        .optional()
        .default({}),
    required: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Form-based elicitation mode where the client renders a form from the provided schema.
 */
const zElicitationFormMode = schemas/* intersection */.E$q(schemas/* union */.KCZ([zElicitationSessionScope, zElicitationRequestScope]), schemas/* object */.Ikc({
    requestedSchema: zElicitationSchema,
}));
/**
 * Unique identifier for an elicitation.
 */
const zElicitationId = schemas/* string */.YjP();
/**
 * URL-based elicitation mode where the client directs the user to a URL.
 */
const zElicitationUrlMode = schemas/* intersection */.E$q(schemas/* union */.KCZ([zElicitationSessionScope, zElicitationRequestScope]), schemas/* object */.Ikc({
    elicitationId: zElicitationId,
    url: schemas/* url */.OZ5(),
}));
/**
 * Request from the agent to elicit structured user input.
 *
 * The agent sends this to the client to request information from the user,
 * either via a form or by directing them to a URL.
 * Elicitations are tied to a session (optionally a tool call) or a request.
 *
 * Custom variants (unknown `mode` values) keep their extra
 * properties exactly as received; unlike known variants, those keys
 * bypass lenient-field salvage and arrive unvalidated.
 */
const zCreateElicitationRequest = preserveCustomPayload(schemas/* intersection */.E$q(schemas/* union */.KCZ([
    zElicitationFormMode.and(schemas/* object */.Ikc({
        mode: schemas/* literal */.euz("form"),
    })),
    zElicitationUrlMode.and(schemas/* object */.Ikc({
        mode: schemas/* literal */.euz("url"),
    })),
    excludeKnownTags(schemas/* intersection */.E$q(schemas/* union */.KCZ([zElicitationSessionScope, zElicitationRequestScope]), schemas/* object */.Ikc({
        mode: schemas/* string */.YjP(),
    })), "mode", ["form", "url"]),
]), schemas/* object */.Ikc({
    message: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
})), "mode", ["form", "url"]);
/**
 * Allows for sending an arbitrary request that is not part of the ACP spec.
 * Extension methods provide a way to add custom functionality while maintaining
 * protocol compatibility.
 *
 * See protocol docs: [Extensibility](https://agentclientprotocol.com/protocol/v1/extensibility)
 */
const zExtRequest = schemas/* unknown */.L5J();
/**
 * A JSON-RPC request object.
 */
const zAgentRequest = schemas/* object */.Ikc({
    id: zRequestId,
    method: schemas/* string */.YjP(),
    params: schemas/* union */.KCZ([
        zWriteTextFileRequest,
        zReadTextFileRequest,
        zRequestPermissionRequest,
        zCreateTerminalRequest,
        zTerminalOutputRequest,
        zReleaseTerminalRequest,
        zWaitForTerminalExitRequest,
        zKillTerminalRequest,
        zCreateElicitationRequest,
        zExtRequest,
    ])
        .nullish(),
});
/**
 * Protocol version identifier.
 *
 * This version is only bumped for breaking changes.
 * Non-breaking changes should be introduced via capabilities.
 */
const zProtocolVersion = schemas/* int */.Whr().gte(0).lte(65535);
/**
 * Prompt capabilities supported by the agent in `session/prompt` requests.
 *
 * Baseline agent functionality requires support for `text`
 * and `resource_link` content blocks in prompt requests.
 *
 * Other variants must be explicitly opted in to.
 * Capabilities for different types of content in prompt requests.
 *
 * Indicates which content types beyond the baseline (text and resource links)
 * the agent can process.
 *
 * See protocol docs: [Prompt Capabilities](https://agentclientprotocol.com/protocol/v1/initialization#prompt-capabilities)
 */
const zPromptCapabilities = schemas/* object */.Ikc({
    image: defaultOnError(schemas/* boolean */.zMY().optional().default(false), () => false),
    audio: defaultOnError(schemas/* boolean */.zMY().optional().default(false), () => false),
    embeddedContext: defaultOnError(schemas/* boolean */.zMY().optional().default(false), () => false),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * MCP capabilities supported by the agent
 */
const zMcpCapabilities = schemas/* object */.Ikc({
    http: defaultOnError(schemas/* boolean */.zMY().optional().default(false), () => false),
    sse: defaultOnError(schemas/* boolean */.zMY().optional().default(false), () => false),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities for the `session/list` method.
 *
 * Supplying `{}` means the agent supports listing sessions.
 */
const zSessionListCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities for the `session/delete` method.
 *
 * Supplying `{}` means the agent supports deleting sessions from `session/list`.
 */
const zSessionDeleteCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities for additional session directories support.
 *
 * Supplying `{}` means the agent supports the `additionalDirectories` field on
 * supported session lifecycle requests. Agents that also support
 * `session/list` may return `SessionInfo.additionalDirectories` to report the
 * complete ordered additional-root list associated with a listed session.
 */
const zSessionAdditionalDirectoriesCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities for the `override` system prompt mode.
 *
 * Supplying `{}` means the agent supports replacing its built-in default
 * instructions with the client-provided system prompt.
 */
const zSessionSystemPromptOverrideCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * System prompt delivery modes the agent supports in addition to `append`.
 *
 * `append` has no entry because every agent advertising
 * `sessionCapabilities.systemPrompt` supports it.
 */
const zSessionSystemPromptModeCapabilities = schemas/* object */.Ikc({
    override: defaultOnError(zSessionSystemPromptOverrideCapabilities.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities for client-provided system prompts.
 *
 * Supplying `{}` means the agent supports `systemPrompt` on session lifecycle
 * requests in `append` mode.
 */
const zSessionSystemPromptCapabilities = schemas/* object */.Ikc({
    mode: defaultOnError(zSessionSystemPromptModeCapabilities.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities for the `session/set_title` method.
 *
 * Supplying `{}` means Clients can set session titles.
 *
 * See protocol docs: [Checking support](https://agentclientprotocol.com/protocol/v1/session-titles#checking-support)
 */
const zSessionTitleCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities for the `session/resume` method.
 *
 * Supplying `{}` means the agent supports resuming sessions.
 */
const zSessionResumeCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities for the `session/close` method.
 *
 * Supplying `{}` means the agent supports closing sessions.
 */
const zSessionCloseCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Session capabilities supported by the agent.
 *
 * As a baseline, all Agents **MUST** support `session/new`, `session/prompt`, `session/cancel`, and `session/update`.
 *
 * Optionally, they **MAY** support other session methods and notifications by specifying additional capabilities.
 *
 * Note: `session/load` is still handled by the top-level `loadSession` capability. This will be unified in future versions of the protocol.
 *
 * See protocol docs: [Session Capabilities](https://agentclientprotocol.com/protocol/v1/initialization#session-capabilities)
 */
const zSessionCapabilities = schemas/* object */.Ikc({
    list: defaultOnError(zSessionListCapabilities.nullish(), () => undefined),
    delete: defaultOnError(zSessionDeleteCapabilities.nullish(), () => undefined),
    additionalDirectories: defaultOnError(zSessionAdditionalDirectoriesCapabilities.nullish(), () => undefined),
    systemPrompt: defaultOnError(zSessionSystemPromptCapabilities.nullish(), () => undefined),
    title: defaultOnError(zSessionTitleCapabilities.nullish(), () => undefined),
    resume: defaultOnError(zSessionResumeCapabilities.nullish(), () => undefined),
    close: defaultOnError(zSessionCloseCapabilities.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Authentication status capabilities supported by the Agent.
 *
 * Supplying `{}` means the Agent supports the `auth/status` method and can send
 * `auth/status_update` notifications.
 *
 * See protocol docs: [Authentication status](https://agentclientprotocol.com/protocol/v1/authentication#authentication-status)
 */
const zAuthStatusCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Logout capabilities supported by the agent.
 *
 * Supplying `{}` means the agent supports the logout method.
 */
const zLogoutCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Authentication-related capabilities supported by the agent.
 */
const zAgentAuthCapabilities = schemas/* object */.Ikc({
    status: defaultOnError(zAuthStatusCapabilities.nullish(), () => undefined),
    logout: defaultOnError(zLogoutCapabilities.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities supported by the agent.
 *
 * Advertised during initialization to inform the client about
 * available features and content types.
 *
 * See protocol docs: [Agent Capabilities](https://agentclientprotocol.com/protocol/v1/initialization#agent-capabilities)
 */
const zAgentCapabilities = schemas/* object */.Ikc({
    loadSession: defaultOnError(schemas/* boolean */.zMY().optional().default(false), () => false),
    promptCapabilities: defaultOnError(zPromptCapabilities.optional().default({
        image: false,
        audio: false,
        embeddedContext: false,
    }), () => ({
        image: false,
        audio: false,
        embeddedContext: false,
    })),
    mcpCapabilities: defaultOnError(zMcpCapabilities.optional().default({ http: false, sse: false }), () => ({ http: false, sse: false })),
    sessionCapabilities: defaultOnError(zSessionCapabilities.optional().default({}), () => ({})),
    auth: defaultOnError(zAgentAuthCapabilities.optional().default({}), () => ({})),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Typed identifier used for auth method values on the wire.
 */
const zAuthMethodId = schemas/* string */.YjP();
/**
 * Terminal-based authentication method.
 *
 * The client runs the configured agent program as a separate interactive
 * process for the user to authenticate via a TUI. Agents MUST advertise this
 * method only when the client enabled its terminal authentication capability.
 * A zero exit status signals success. Any other termination signals failure.
 * The client MUST NOT pass this method to `authenticate`.
 */
const zAuthMethodTerminal = schemas/* object */.Ikc({
    id: zAuthMethodId,
    name: schemas/* string */.YjP(),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    args: defaultOnNull(schemas/* array */.YOg(schemas/* string */.YjP()), () => []).optional(),
    env: defaultOnNull(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()), () => ({})).optional(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Agent handles authentication itself through `authenticate`.
 *
 * This is the default authentication method type.
 */
const zAuthMethodAgent = schemas/* object */.Ikc({
    id: zAuthMethodId,
    name: schemas/* string */.YjP(),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Describes an available authentication method.
 *
 * The `type` field acts as the discriminator in the serialized JSON form.
 * When no `type` is present, the method is treated as `agent`.
 */
const zAuthMethod = schemas/* union */.KCZ([
    zAuthMethodTerminal.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("terminal"),
    })),
    zAuthMethodAgent,
]);
/**
 * Metadata about the implementation of the client or agent.
 * Describes the name and version of an ACP implementation, with an optional
 * title for UI representation.
 */
const zImplementation = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    version: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response to the `initialize` method.
 *
 * Contains the negotiated protocol version and agent capabilities.
 *
 * See protocol docs: [Initialization](https://agentclientprotocol.com/protocol/v1/initialization)
 */
const zInitializeResponse = schemas/* object */.Ikc({
    protocolVersion: zProtocolVersion,
    agentCapabilities: defaultOnError(zAgentCapabilities.optional().default({
        loadSession: false,
        promptCapabilities: {
            image: false,
            audio: false,
            embeddedContext: false,
        },
        mcpCapabilities: { http: false, sse: false },
        sessionCapabilities: {},
        auth: {},
    }), () => ({
        loadSession: false,
        promptCapabilities: {
            image: false,
            audio: false,
            embeddedContext: false,
        },
        mcpCapabilities: { http: false, sse: false },
        sessionCapabilities: {},
        auth: {},
    })),
    authMethods: defaultOnError(vecSkipError(zAuthMethod).optional().default([]), () => []),
    agentInfo: defaultOnError(zImplementation.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response to the `authenticate` method.
 */
const zAuthenticateResponse = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response to the `logout` method.
 */
const zLogoutResponse = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * The Agent's authentication state.
 *
 * It says whether the user needs to sign in before the Agent can start a session.
 *
 * See protocol docs: [States](https://agentclientprotocol.com/protocol/v1/authentication#states)
 */
const zAuthState = schemas/* union */.KCZ([
    schemas/* literal */.euz("authenticated"),
    schemas/* literal */.euz("unauthenticated"),
    schemas/* literal */.euz("not_required"),
    schemas/* literal */.euz("unknown"),
    schemas/* string */.YjP(),
]);
/**
 * An account or credential the Agent has configured, such as a signed-in user
 * account or an API key.
 *
 * All fields are for display only. Agents MUST NOT put secrets in any field.
 * Clients MUST NOT use the fields as stable account identifiers.
 * Clients SHOULD NOT log `name`, `email`, or `organization`, or send them
 * elsewhere, such as to telemetry.
 *
 * See protocol docs: [Accounts](https://agentclientprotocol.com/protocol/v1/authentication#accounts)
 */
const zAuthAccount = schemas/* object */.Ikc({
    label: schemas/* string */.YjP(),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    active: defaultOnError(schemas/* boolean */.zMY().nullish(), () => undefined),
    name: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    email: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    organization: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response to the `auth/status` method.
 *
 * Reports whether the user needs to sign in and which accounts the Agent uses.
 *
 * See protocol docs: [Querying the status](https://agentclientprotocol.com/protocol/v1/authentication#querying-the-status)
 */
const zAuthStatusResponse = schemas/* object */.Ikc({
    state: zAuthState,
    accounts: defaultOnError(vecSkipError(zAuthAccount).optional(), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Unique identifier for a Session Mode.
 */
const zSessionModeId = schemas/* string */.YjP();
/**
 * A mode the agent can operate in.
 *
 * See protocol docs: [Session Modes](https://agentclientprotocol.com/protocol/v1/session-modes)
 */
const zSessionMode = schemas/* object */.Ikc({
    id: zSessionModeId,
    name: schemas/* string */.YjP(),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * The set of modes and the one currently active.
 */
const zSessionModeState = schemas/* object */.Ikc({
    currentModeId: zSessionModeId,
    availableModes: requiredDefaultOnError(vecSkipError(zSessionMode), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Unique identifier for a session configuration option.
 */
const zSessionConfigId = schemas/* string */.YjP();
/**
 * Semantic category for a session configuration option.
 *
 * This is intended to help Clients distinguish broadly common selectors (e.g. model selector vs
 * session mode selector vs thought/reasoning level) for UX purposes (keyboard shortcuts, icons,
 * placement). It MUST NOT be required for correctness. Clients MUST handle missing or unknown
 * categories gracefully.
 *
 * Category names beginning with `_` are free for custom use, like other ACP extension methods.
 * Category names that do not begin with `_` are reserved for the ACP spec.
 */
const zSessionConfigOptionCategory = schemas/* union */.KCZ([
    schemas/* literal */.euz("mode"),
    schemas/* literal */.euz("model"),
    schemas/* literal */.euz("model_config"),
    schemas/* literal */.euz("speed"),
    schemas/* literal */.euz("thought_level"),
    schemas/* string */.YjP(),
]);
/**
 * Unique identifier for a session configuration option value.
 */
const zSessionConfigValueId = schemas/* string */.YjP();
/**
 * A possible value for a session configuration option.
 */
const zSessionConfigSelectOption = schemas/* object */.Ikc({
    value: zSessionConfigValueId,
    name: schemas/* string */.YjP(),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Unique identifier for a session configuration option value group.
 */
const zSessionConfigGroupId = schemas/* string */.YjP();
/**
 * A group of possible values for a session configuration option.
 */
const zSessionConfigSelectGroup = schemas/* object */.Ikc({
    group: zSessionConfigGroupId,
    name: schemas/* string */.YjP(),
    options: requiredDefaultOnError(vecSkipError(zSessionConfigSelectOption), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Possible values for a session configuration option.
 */
const zSessionConfigSelectOptions = schemas/* union */.KCZ([
    schemas/* array */.YOg(zSessionConfigSelectOption),
    schemas/* array */.YOg(zSessionConfigSelectGroup),
]);
/**
 * A single-value selector (dropdown) session configuration option payload.
 */
const zSessionConfigSelect = schemas/* object */.Ikc({
    currentValue: zSessionConfigValueId,
    options: zSessionConfigSelectOptions,
});
/**
 * A boolean on/off toggle session configuration option payload.
 */
const zSessionConfigBoolean = schemas/* object */.Ikc({
    currentValue: schemas/* boolean */.zMY(),
});
/**
 * A session configuration option selector and its current state.
 */
const zSessionConfigOption = schemas/* intersection */.E$q(schemas/* union */.KCZ([
    zSessionConfigSelect.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("select"),
    })),
    zSessionConfigBoolean.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("boolean"),
    })),
]), schemas/* object */.Ikc({
    id: zSessionConfigId,
    name: schemas/* string */.YjP(),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    category: defaultOnError(zSessionConfigOptionCategory.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
}));
/**
 * Response from creating a new session.
 *
 * See protocol docs: [Creating a Session](https://agentclientprotocol.com/protocol/v1/session-setup#creating-a-session)
 */
const zNewSessionResponse = schemas/* object */.Ikc({
    sessionId: zSessionId,
    modes: defaultOnError(zSessionModeState.nullish(), () => undefined),
    configOptions: defaultOnError(vecSkipError(zSessionConfigOption).nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response from loading an existing session.
 */
const zLoadSessionResponse = schemas/* object */.Ikc({
    modes: defaultOnError(zSessionModeState.nullish(), () => undefined),
    configOptions: defaultOnError(vecSkipError(zSessionConfigOption).nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Information about a session returned by session/list
 */
const zSessionInfo = schemas/* object */.Ikc({
    sessionId: zSessionId,
    cwd: schemas/* string */.YjP(),
    additionalDirectories: defaultOnError(vecSkipError(schemas/* string */.YjP()).optional(), () => []),
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    updatedAt: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response from listing sessions.
 */
const zListSessionsResponse = schemas/* object */.Ikc({
    sessions: requiredDefaultOnError(vecSkipError(zSessionInfo), () => []),
    nextCursor: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response from deleting a session.
 */
const zDeleteSessionResponse = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response from setting the title of a session.
 *
 * See protocol docs: [Setting a title](https://agentclientprotocol.com/protocol/v1/session-titles#setting-a-title)
 */
const zSetSessionTitleResponse = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response from resuming an existing session.
 */
const zResumeSessionResponse = schemas/* object */.Ikc({
    modes: defaultOnError(zSessionModeState.nullish(), () => undefined),
    configOptions: defaultOnError(vecSkipError(zSessionConfigOption).nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response from closing a session.
 */
const zCloseSessionResponse = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response to `session/set_mode` method.
 */
const zSetSessionModeResponse = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response to `session/set_config_option` method.
 */
const zSetSessionConfigOptionResponse = schemas/* object */.Ikc({
    configOptions: requiredDefaultOnError(vecSkipError(zSessionConfigOption), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Reasons why an agent stops processing a prompt turn.
 *
 * See protocol docs: [Stop Reasons](https://agentclientprotocol.com/protocol/v1/prompt-turn#stop-reasons)
 */
const zStopReason = schemas/* union */.KCZ([
    schemas/* literal */.euz("end_turn"),
    schemas/* literal */.euz("max_tokens"),
    schemas/* literal */.euz("max_turn_requests"),
    schemas/* literal */.euz("refusal"),
    schemas/* literal */.euz("cancelled"),
]);
/**
 * Response from processing a user prompt.
 *
 * See protocol docs: [Check for Completion](https://agentclientprotocol.com/protocol/v1/prompt-turn#4-check-for-completion)
 */
const zPromptResponse = schemas/* object */.Ikc({
    stopReason: zStopReason,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Allows for sending an arbitrary response to an extension request that is not part of the ACP spec.
 * Extension methods provide a way to add custom functionality while maintaining
 * protocol compatibility.
 *
 * See protocol docs: [Extensibility](https://agentclientprotocol.com/protocol/v1/extensibility)
 */
const zExtResponse = schemas/* unknown */.L5J();
/**
 * Predefined error codes for common JSON-RPC and ACP-specific errors.
 *
 * Standard errors use the JSON-RPC 2.0 codes. ACP-specific errors use the JSON-RPC
 * server-error range (-32000 to -32099), and request cancellation uses -32800 from the
 * range LSP reserves (-32899 to -32800).
 */
const zErrorCode = schemas/* union */.KCZ([
    schemas/* literal */.euz(-32700),
    schemas/* literal */.euz(-32600),
    schemas/* literal */.euz(-32601),
    schemas/* literal */.euz(-32602),
    schemas/* literal */.euz(-32603),
    schemas/* literal */.euz(-32800),
    schemas/* literal */.euz(-32000),
    schemas/* literal */.euz(-32002),
    schemas/* int */.Whr()
        .min(-2147483648, {
        error: "Invalid value: Expected int32 to be >= -2147483648",
    })
        .max(2147483647, {
        error: "Invalid value: Expected int32 to be <= 2147483647",
    }),
]);
/**
 * JSON-RPC error object.
 *
 * Represents an error that occurred during method execution, following the
 * JSON-RPC 2.0 error object specification with optional additional data.
 *
 * See protocol docs: [JSON-RPC Error Object](https://www.jsonrpc.org/specification#error_object)
 */
const zError = schemas/* object */.Ikc({
    code: zErrorCode,
    message: schemas/* string */.YjP(),
    data: defaultOnError(schemas/* unknown */.L5J().optional(), () => undefined),
});
/**
 * A JSON-RPC response object.
 */
const zAgentResponse = schemas/* union */.KCZ([
    schemas/* object */.Ikc({
        id: zRequestId,
        result: schemas/* union */.KCZ([
            zInitializeResponse,
            zAuthenticateResponse,
            zLogoutResponse,
            zAuthStatusResponse,
            zNewSessionResponse,
            zLoadSessionResponse,
            zListSessionsResponse,
            zDeleteSessionResponse,
            zSetSessionTitleResponse,
            zResumeSessionResponse,
            zCloseSessionResponse,
            zSetSessionModeResponse,
            zSetSessionConfigOptionResponse,
            zPromptResponse,
            zExtResponse,
        ]),
    }),
    schemas/* object */.Ikc({
        id: zRequestId,
        error: zError,
    }),
]);
/**
 * Unique identifier for a message within a session.
 */
const zMessageId = schemas/* string */.YjP();
/**
 * A streamed item of content
 */
const zContentChunk = schemas/* object */.Ikc({
    content: zContentBlock,
    messageId: defaultOnError(zMessageId.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Represents a tool call that the language model has requested.
 *
 * Tool calls are actions that the agent executes on behalf of the language model,
 * such as reading files, executing code, or fetching data from external sources.
 *
 * See protocol docs: [Tool Calls](https://agentclientprotocol.com/protocol/v1/tool-calls)
 */
const zToolCall = schemas/* object */.Ikc({
    toolCallId: zToolCallId,
    title: schemas/* string */.YjP(),
    name: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    kind: defaultOnError(zToolKind.optional(), () => undefined),
    status: defaultOnError(zToolCallStatus.optional(), () => undefined),
    content: defaultOnError(vecSkipError(zToolCallContent).optional(), () => []),
    locations: defaultOnError(vecSkipError(zToolCallLocation).optional(), () => []),
    rawInput: defaultOnError(schemas/* unknown */.L5J().optional(), () => undefined),
    rawOutput: defaultOnError(schemas/* unknown */.L5J().optional(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Priority levels for plan entries.
 *
 * Used to indicate the relative importance or urgency of different
 * tasks in the execution plan.
 * See protocol docs: [Plan Entries](https://agentclientprotocol.com/protocol/v1/agent-plan#plan-entries)
 */
const zPlanEntryPriority = schemas/* union */.KCZ([
    schemas/* literal */.euz("high"),
    schemas/* literal */.euz("medium"),
    schemas/* literal */.euz("low"),
]);
/**
 * Status of a plan entry in the execution flow.
 *
 * Tracks the lifecycle of each task from planning through completion.
 * See protocol docs: [Plan Entries](https://agentclientprotocol.com/protocol/v1/agent-plan#plan-entries)
 */
const zPlanEntryStatus = schemas/* union */.KCZ([
    schemas/* literal */.euz("pending"),
    schemas/* literal */.euz("in_progress"),
    schemas/* literal */.euz("completed"),
]);
/**
 * A single entry in the execution plan.
 *
 * Represents a task or goal that the assistant intends to accomplish
 * as part of fulfilling the user's request.
 * See protocol docs: [Plan Entries](https://agentclientprotocol.com/protocol/v1/agent-plan#plan-entries)
 */
const zPlanEntry = schemas/* object */.Ikc({
    content: schemas/* string */.YjP(),
    priority: zPlanEntryPriority,
    status: zPlanEntryStatus,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * A checklist sent with the `plan` session update.
 *
 * See protocol docs: [Agent Plan](https://agentclientprotocol.com/protocol/v1/agent-plan)
 */
const zPlan = schemas/* object */.Ikc({
    entries: requiredDefaultOnError(vecSkipError(zPlanEntry), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Unique identifier for a plan within a session.
 */
const zPlanId = schemas/* string */.YjP();
/**
 * A plan represented as structured entries.
 */
const zPlanItems = schemas/* object */.Ikc({
    planId: zPlanId,
    entries: requiredDefaultOnError(vecSkipError(zPlanEntry), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * A plan represented as Markdown.
 */
const zPlanMarkdown = schemas/* object */.Ikc({
    planId: zPlanId,
    content: schemas/* string */.YjP(),
    path: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Updated content for a plan.
 */
const zPlanUpdateContent = schemas/* union */.KCZ([
    zPlanItems.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("items"),
    })),
    zPlanMarkdown.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("markdown"),
    })),
]);
/**
 * A content update for a plan identified by ID.
 */
const zPlanUpdate = schemas/* object */.Ikc({
    plan: zPlanUpdateContent,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Removal notice for a plan identified by ID.
 */
const zPlanRemoved = schemas/* object */.Ikc({
    planId: zPlanId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * All text that was typed after the command name is provided as input.
 */
const zUnstructuredCommandInput = schemas/* object */.Ikc({
    hint: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * unstructured
 *
 * All text that was typed after the command name is provided as input.
 */
const zAvailableCommandInput = zUnstructuredCommandInput;
/**
 * Information about a command.
 */
const zAvailableCommand = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    description: schemas/* string */.YjP(),
    input: defaultOnError(zAvailableCommandInput.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Available commands are ready or have changed
 */
const zAvailableCommandsUpdate = schemas/* object */.Ikc({
    availableCommands: requiredDefaultOnError(vecSkipError(zAvailableCommand), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * The current mode of the session has changed
 *
 * See protocol docs: [Session Modes](https://agentclientprotocol.com/protocol/v1/session-modes)
 */
const zCurrentModeUpdate = schemas/* object */.Ikc({
    currentModeId: zSessionModeId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Session configuration options have been updated.
 */
const zConfigOptionUpdate = schemas/* object */.Ikc({
    configOptions: requiredDefaultOnError(vecSkipError(zSessionConfigOption), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Update to session metadata. All fields are optional to support partial updates.
 *
 * Agents send this notification to update session information like title or custom metadata.
 * Clients can use it to keep session titles and state current.
 */
const zSessionInfoUpdate = schemas/* object */.Ikc({
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    updatedAt: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Cost information for a session.
 */
const zCost = schemas/* object */.Ikc({
    amount: schemas/* number */.aig(),
    currency: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Context window and cost update for a session.
 */
const zUsageUpdate = schemas/* object */.Ikc({
    used: wideInt().gte(0),
    size: wideInt().gte(0),
    cost: defaultOnError(zCost.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Severity hint for a session notice.
 */
const zNoticeSeverity = schemas/* union */.KCZ([
    schemas/* literal */.euz("info"),
    schemas/* literal */.euz("warning"),
    schemas/* literal */.euz("error"),
    schemas/* string */.YjP(),
]);
/**
 * Fire-and-forget information for the user.
 *
 * Notices are live events rather than session history. Agents must not rely on
 * a notice being received, displayed, or seen by the user.
 * Agents MUST only send notices when the Client advertised
 * the `session.notices` Client capability. Otherwise, Agents may use an agent
 * message when the information should still be surfaced to the user.
 *
 * See RFD: [Session Notices](https://agentclientprotocol.com/rfds/session-notices)
 */
const zNotice = schemas/* object */.Ikc({
    severity: zNoticeSeverity,
    title: schemas/* string */.YjP().min(1),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Unique identifier for a context compaction within a session.
 */
const zCompactionId = schemas/* string */.YjP();
/**
 * Lifecycle state of a context compaction.
 */
const zCompactionStatus = schemas/* union */.KCZ([
    schemas/* literal */.euz("in_progress"),
    schemas/* literal */.euz("completed"),
    schemas/* literal */.euz("failed"),
    schemas/* literal */.euz("cancelled"),
    schemas/* string */.YjP(),
]);
/**
 * A context compaction upsert. The first notification fixes the compaction's
 * timeline position. Later updates with the same ID patch that entity in place.
 * Agents MUST only send this update when the Client advertised
 * the `session.compaction` Client capability.
 *
 * `summary`, `error`, and `_meta` have patch semantics: omission leaves the
 * stored value unchanged, `null` clears it, and a concrete value replaces it.
 * `summary: []` also clears the summary.
 */
const zCompactionUpdate = schemas/* object */.Ikc({
    compactionId: zCompactionId,
    status: zCompactionStatus,
    summary: defaultOnError(vecSkipError(zContentBlock).nullish(), () => undefined),
    error: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * A content block appended to a compaction's summary. A first-seen ID creates
 * an in-progress compaction. Chunks append in receive order.
 * Agents MUST only send this update when the Client advertised
 * the `session.compaction` Client capability.
 */
const zCompactionSummaryChunk = schemas/* object */.Ikc({
    compactionId: zCompactionId,
    content: zContentBlock,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capability to cancel work in a subagent session without ending that session.
 *
 * Supplying `{}` advertises support. An omitted or `null` `cancel` does not.
 */
const zSessionCancelCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Client-initiated session mutations permitted for a specific subagent session.
 *
 * A mutation requires an explicit per-child capability. Support for the method
 * on ordinary sessions does not grant support on a child.
 */
const zSubagentSessionCapabilities = schemas/* object */.Ikc({
    cancel: defaultOnError(zSessionCancelCapabilities.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Foreground work is in progress.
 */
const zRunningStateUpdate = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Details of a failure that ended a child's foreground work.
 */
const zErrorStopReason = schemas/* object */.Ikc({
    error: defaultOnError(zError.nullish(), () => undefined),
});
/**
 * Foreground work is not in progress. The parent can give the child more work.
 *
 * An omitted or `null` `stopReason` means not reported.
 *
 * Custom variants (unknown `stopReason` values) keep their extra
 * properties exactly as received; unlike known variants, those keys
 * bypass lenient-field salvage and arrive unvalidated.
 */
const zIdleStateUpdate = defaultOnErrorOptionalStringTag(preserveCustomPayload(schemas/* intersection */.E$q(schemas/* union */.KCZ([
    schemas/* object */.Ikc({
        stopReason: schemas/* literal */.euz("end_turn"),
    }),
    schemas/* object */.Ikc({
        stopReason: schemas/* literal */.euz("max_tokens"),
    }),
    schemas/* object */.Ikc({
        stopReason: schemas/* literal */.euz("max_turn_requests"),
    }),
    schemas/* object */.Ikc({
        stopReason: schemas/* literal */.euz("refusal"),
    }),
    schemas/* object */.Ikc({
        stopReason: schemas/* literal */.euz("cancelled"),
    }),
    zErrorStopReason.and(schemas/* object */.Ikc({
        stopReason: schemas/* literal */.euz("error"),
    })),
    excludeKnownTags(schemas/* object */.Ikc({
        stopReason: schemas/* string */.YjP(),
    }), "stopReason", [
        "cancelled",
        "end_turn",
        "error",
        "max_tokens",
        "max_turn_requests",
        "refusal",
    ]),
    schemas/* object */.Ikc({
        stopReason: schemas/* null */.chJ().optional(),
    }),
]), schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
    stopReason: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
})), "stopReason", [
    "cancelled",
    "end_turn",
    "error",
    "max_tokens",
    "max_turn_requests",
    "refusal",
]), "stopReason");
/**
 * Foreground work is blocked on user action.
 */
const zRequiresActionStateUpdate = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * The Agent cannot currently determine foreground activity.
 *
 * Report this when activity becomes unobservable, not merely because the child
 * has been quiet. The Client MUST stop presenting the previous state as confirmed
 * current activity, but may retain it as last known. A later state replaces this
 * snapshot normally.
 *
 * This is not a task outcome or session closure. It does not cancel work, resolve
 * pending requests, or revoke capabilities. If a control is no longer available,
 * the Agent updates the capabilities explicitly. Unfinished tool calls and
 * terminals stay as last reported. The Agent does not invent a final status
 * for them, and Clients do not present them as confirmed live activity.
 */
const zUnknownStateUpdate = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Current foreground-work state of a reusable child session.
 *
 * Each update is a whole-object snapshot. Idle does not terminate the child.
 * The parent can message it again, transitioning it back to running.
 * Background activity may still emit other session updates while idle.
 *
 * Custom variants (unknown `state` values) keep their extra
 * properties exactly as received; unlike known variants, those keys
 * bypass lenient-field salvage and arrive unvalidated.
 */
const zStateUpdate = preserveCustomPayload(schemas/* union */.KCZ([
    zRunningStateUpdate.and(schemas/* object */.Ikc({
        state: schemas/* literal */.euz("running"),
    })),
    zIdleStateUpdate.and(schemas/* object */.Ikc({
        state: schemas/* literal */.euz("idle"),
    })),
    zRequiresActionStateUpdate.and(schemas/* object */.Ikc({
        state: schemas/* literal */.euz("requires_action"),
    })),
    zUnknownStateUpdate.and(schemas/* object */.Ikc({
        state: schemas/* literal */.euz("unknown"),
    })),
    excludeKnownTags(schemas/* object */.Ikc({
        state: schemas/* string */.YjP(),
    }), "state", ["idle", "requires_action", "running", "unknown"]),
]), "state", ["idle", "requires_action", "running", "unknown"]);
/**
 * Notification that the enclosing parent session created and owns a child session.
 *
 * Later updates modify the existing association's metadata, not its ownership.
 *
 * Sent on the immediate parent session. The first update for an unknown
 * `sessionId` announces the child and MUST be sent
 * before any live child traffic or live message naming the child as sender
 * or recipient. Parents may message and reuse an announced child across
 * multiple operations.
 * Child events are delivered automatically on the same connection. No child
 * load, resume, or subscription is needed.
 *
 * Only the subagent session ID is required. Omitted patch fields keep their
 * previous values. `null` clears them. Clearing capabilities disables child
 * mutations. Clearing state leaves current activity unset/unconfirmed: it does
 * not imply idle, stop work, or create an `unknown` state snapshot. A concrete
 * state replaces the entire previous state object, not the session.
 * The title and description provide the parent's display metadata for the
 * child. They do not replace the content of individual messages or operations.
 * `cwd` and `additionalDirectories` report where the Agent placed the child.
 * While unset, each inherits the immediate parent's effective value.
 */
const zSubagentUpdate = schemas/* object */.Ikc({
    sessionId: zSessionId,
    title: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    description: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    capabilities: defaultOnError(zSubagentSessionCapabilities.nullish(), () => undefined),
    state: defaultOnError(zStateUpdate.nullish(), () => undefined),
    cwd: schemas/* string */.YjP().nullish(),
    additionalDirectories: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * An upsert for an inter-session message.
 */
const zSessionMessage = schemas/* object */.Ikc({
    messageId: zMessageId,
    senderSessionId: defaultOnError(zSessionId.nullish(), () => undefined),
    recipientSessionId: defaultOnError(zSessionId.nullish(), () => undefined),
    senderMessageId: defaultOnError(zMessageId.nullish(), () => undefined),
    recipientMessageId: defaultOnError(zMessageId.nullish(), () => undefined),
    content: defaultOnError(vecSkipError(zContentBlock).nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * A streamed content block of an inter-session message.
 *
 * A chunk carries only content. The message's participants and references come from
 * `session_message` upserts, which can arrive before, between, or after its chunks.
 */
const zSessionMessageChunk = schemas/* object */.Ikc({
    messageId: zMessageId,
    content: zContentBlock,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Different types of updates that can be sent during session processing.
 *
 * These updates provide real-time feedback about the agent's progress.
 *
 * See protocol docs: [Agent Reports Output](https://agentclientprotocol.com/protocol/v1/prompt-turn#3-agent-reports-output)
 */
const zSessionUpdate = schemas/* union */.KCZ([
    zContentChunk.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("user_message_chunk"),
    })),
    zContentChunk.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("agent_message_chunk"),
    })),
    zContentChunk.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("agent_thought_chunk"),
    })),
    zToolCall.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("tool_call"),
    })),
    zToolCallUpdate.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("tool_call_update"),
    })),
    zPlan.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("plan"),
    })),
    zPlanUpdate.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("plan_update"),
    })),
    zPlanRemoved.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("plan_removed"),
    })),
    zAvailableCommandsUpdate.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("available_commands_update"),
    })),
    zCurrentModeUpdate.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("current_mode_update"),
    })),
    zConfigOptionUpdate.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("config_option_update"),
    })),
    zSessionInfoUpdate.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("session_info_update"),
    })),
    zUsageUpdate.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("usage_update"),
    })),
    zNotice.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("notice"),
    })),
    zCompactionUpdate.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("compaction_update"),
    })),
    zCompactionSummaryChunk.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("compaction_summary_chunk"),
    })),
    zSubagentUpdate.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("subagent_update"),
    })),
    zSessionMessage.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("session_message"),
    })),
    zSessionMessageChunk.and(schemas/* object */.Ikc({
        sessionUpdate: schemas/* literal */.euz("session_message_chunk"),
    })),
]);
/**
 * Notification containing a session update from the agent.
 *
 * Used to stream real-time progress and results during prompt processing.
 *
 * See protocol docs: [Agent Reports Output](https://agentclientprotocol.com/protocol/v1/prompt-turn#3-agent-reports-output)
 */
const zSessionNotification = schemas/* object */.Ikc({
    sessionId: zSessionId,
    update: zSessionUpdate,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Notification sent by the agent when a URL-based elicitation is complete.
 */
const zCompleteElicitationNotification = schemas/* object */.Ikc({
    elicitationId: zElicitationId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Notification the Agent sends when its authentication status changes.
 *
 * Carries the same fields as the `auth/status` response. Each notification is a
 * complete snapshot that replaces the status the Client holds. It applies to the
 * whole connection, not to one session.
 *
 * Agents that advertise the `auth.status` capability MAY send it at any time after
 * `initialize`, and SHOULD only send it when the reported status differs from the
 * last one sent on the connection.
 *
 * See protocol docs: [Status updates](https://agentclientprotocol.com/protocol/v1/authentication#status-updates)
 */
const zAuthStatusUpdateNotification = schemas/* object */.Ikc({
    state: zAuthState,
    accounts: defaultOnError(vecSkipError(zAuthAccount).optional(), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Allows either side to send an arbitrary notification that is not part of the ACP spec.
 * Extension notifications provide a way to send one-way messages for custom functionality
 * while maintaining protocol compatibility.
 *
 * See protocol docs: [Extensibility](https://agentclientprotocol.com/protocol/v1/extensibility)
 */
const zExtNotification = schemas/* unknown */.L5J();
/**
 * A JSON-RPC notification object.
 */
const zAgentNotification = schemas/* object */.Ikc({
    method: schemas/* string */.YjP(),
    params: schemas/* union */.KCZ([
        zSessionNotification,
        zCompleteElicitationNotification,
        zAuthStatusUpdateNotification,
        zExtNotification,
    ])
        .nullish(),
});
/**
 * File system capabilities that a client may support.
 *
 * See protocol docs: [FileSystem](https://agentclientprotocol.com/protocol/v1/initialization#file-system)
 */
const zFileSystemCapabilities = schemas/* object */.Ikc({
    readTextFile: defaultOnError(schemas/* boolean */.zMY().optional().default(false), () => false),
    writeTextFile: defaultOnError(schemas/* boolean */.zMY().optional().default(false), () => false),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Client support for ID-addressed context compaction updates.
 */
const zCompactionCapabilities = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
/**
 * Capabilities for boolean session configuration options.
 *
 * Supplying `{}` means the client supports boolean session configuration options.
 */
const zBooleanConfigOptionCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Session configuration option capabilities supported by the client.
 */
const zSessionConfigOptionsCapabilities = schemas/* object */.Ikc({
    boolean: defaultOnError(zBooleanConfigOptionCapabilities.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Client support for presenting live notices to the user.
 */
const zNoticeCapabilities = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
/**
 * Session-related capabilities supported by the client.
 */
const zClientSessionCapabilities = schemas/* object */.Ikc({
    compaction: defaultOnError(zCompactionCapabilities.nullish(), () => undefined),
    configOptions: defaultOnError(zSessionConfigOptionsCapabilities.nullish(), () => undefined),
    notices: defaultOnError(zNoticeCapabilities.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capability marker for exposing reusable child sessions as restricted ACP sessions.
 *
 * Supplying `{}` advertises support for child association and state updates,
 * session-directed messages, and restricted-session semantics. The client
 * must advertise this capability before the agent sends subagent updates or
 * session-directed messages.
 */
const zSubagentCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities for receiving `plan_update` and `plan_removed` session updates.
 */
const zPlanCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Authentication capabilities supported by the client.
 *
 * Advertised during initialization to inform the agent which authentication
 * method types the client can handle. This governs opt-in types that require
 * additional client-side support.
 */
const zAuthCapabilities = schemas/* object */.Ikc({
    terminal: defaultOnError(schemas/* boolean */.zMY().optional().default(false), () => false),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Form-based elicitation capabilities.
 *
 * Supplying `{}` means the client supports form-based elicitation.
 */
const zElicitationFormCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * URL-based elicitation capabilities.
 *
 * Supplying `{}` means the client supports URL-based elicitation.
 */
const zElicitationUrlCapabilities = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Elicitation capabilities supported by the client.
 */
const zElicitationCapabilities = schemas/* object */.Ikc({
    form: defaultOnError(zElicitationFormCapabilities.nullish(), () => undefined),
    url: defaultOnError(zElicitationUrlCapabilities.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Capabilities supported by the client.
 *
 * Advertised during initialization to inform the agent about
 * available features and methods.
 *
 * See protocol docs: [Client Capabilities](https://agentclientprotocol.com/protocol/v1/initialization#client-capabilities)
 */
const zClientCapabilities = schemas/* object */.Ikc({
    fs: defaultOnError(zFileSystemCapabilities
        .optional()
        .default({ readTextFile: false, writeTextFile: false }), () => ({ readTextFile: false, writeTextFile: false })),
    terminal: defaultOnError(schemas/* boolean */.zMY().optional().default(false), () => false),
    session: defaultOnError(zClientSessionCapabilities.nullish(), () => undefined),
    subagents: defaultOnError(zSubagentCapabilities.nullish(), () => undefined),
    plan: defaultOnError(zPlanCapabilities.nullish(), () => undefined),
    auth: defaultOnError(zAuthCapabilities.optional().default({ terminal: false }), () => ({ terminal: false })),
    elicitation: defaultOnError(zElicitationCapabilities.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for the initialize method.
 *
 * Sent by the client to establish connection and negotiate capabilities.
 *
 * See protocol docs: [Initialization](https://agentclientprotocol.com/protocol/v1/initialization)
 */
const zInitializeRequest = schemas/* object */.Ikc({
    protocolVersion: zProtocolVersion,
    clientCapabilities: defaultOnError(zClientCapabilities.optional().default({
        fs: { readTextFile: false, writeTextFile: false },
        terminal: false,
        auth: { terminal: false },
    }), () => ({
        fs: { readTextFile: false, writeTextFile: false },
        terminal: false,
        auth: { terminal: false },
    })),
    clientInfo: defaultOnError(zImplementation.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for the authenticate method.
 *
 * Specifies which authentication method to use.
 */
const zAuthenticateRequest = schemas/* object */.Ikc({
    methodId: zAuthMethodId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for the logout method.
 *
 * Terminates the current authenticated session.
 */
const zLogoutRequest = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for the `auth/status` method.
 *
 * Asks the Agent for its current authentication status. The request has no
 * parameters of its own.
 *
 * Clients MUST NOT call this method unless the Agent advertises the `auth.status`
 * capability. Agents MUST NOT change any state when they handle it, and MUST NOT
 * reject it with `-32000` (Authentication required), because Clients call it to
 * learn whether authentication is required.
 *
 * See protocol docs: [Querying the status](https://agentclientprotocol.com/protocol/v1/authentication#querying-the-status)
 */
const zAuthStatusRequest = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * An HTTP header to set when making requests to the MCP server.
 */
const zHttpHeader = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    value: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * HTTP transport configuration for MCP.
 */
const zMcpServerHttp = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    headers: defaultOnNull(schemas/* array */.YOg(zHttpHeader), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * SSE transport configuration for MCP.
 */
const zMcpServerSse = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    headers: defaultOnNull(schemas/* array */.YOg(zHttpHeader), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Stdio transport configuration for MCP.
 */
const zMcpServerStdio = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    command: schemas/* string */.YjP(),
    args: defaultOnNull(schemas/* array */.YOg(schemas/* string */.YjP()), () => []),
    env: defaultOnNull(schemas/* array */.YOg(zEnvVariable), () => []),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Configuration for connecting to an MCP (Model Context Protocol) server.
 *
 * MCP servers provide tools and context that the agent can use when
 * processing prompts.
 *
 * See protocol docs: [MCP Servers](https://agentclientprotocol.com/protocol/v1/session-setup#mcp-servers)
 */
const zMcpServer = schemas/* union */.KCZ([
    zMcpServerHttp.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("http"),
    })),
    zMcpServerSse.and(schemas/* object */.Ikc({
        type: schemas/* literal */.euz("sse"),
    })),
    untaggedFallback(zMcpServerStdio, "type", { allowed: ["stdio"] }),
]);
/**
 * How the Agent combines a client-provided system prompt with its own instructions.
 *
 * Unknown modes are preserved so they can be stored,
 * proxied, or forwarded. An Agent MUST return an error for a mode it does not
 * support rather than treating it as `append` or `override`.
 */
const zSystemPromptMode = schemas/* union */.KCZ([
    schemas/* literal */.euz("append"),
    schemas/* literal */.euz("override"),
    schemas/* string */.YjP(),
]);
/**
 * Client-provided system-level instructions for a session.
 *
 * Clients MUST only send this when the Agent advertises
 * `sessionCapabilities.systemPrompt`. Agents that cannot apply it, for example
 * because of an unadvertised mode or an unsupported content block type, MUST
 * return an error instead of creating, loading, or resuming the session.
 */
const zSystemPrompt = schemas/* object */.Ikc({
    mode: zSystemPromptMode,
    content: schemas/* array */.YOg(zContentBlock),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for creating a new session.
 *
 * See protocol docs: [Creating a Session](https://agentclientprotocol.com/protocol/v1/session-setup#creating-a-session)
 */
const zNewSessionRequest = schemas/* object */.Ikc({
    cwd: schemas/* string */.YjP(),
    additionalDirectories: defaultOnNull(schemas/* array */.YOg(schemas/* string */.YjP()), () => []).optional(),
    mcpServers: defaultOnNull(schemas/* array */.YOg(zMcpServer), () => []),
    systemPrompt: zSystemPrompt.nullish(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for loading an existing session.
 *
 * Only available if the Agent supports the `loadSession` capability.
 *
 * See protocol docs: [Loading Sessions](https://agentclientprotocol.com/protocol/v1/session-setup#loading-sessions)
 */
const zLoadSessionRequest = schemas/* object */.Ikc({
    mcpServers: defaultOnNull(schemas/* array */.YOg(zMcpServer), () => []),
    cwd: schemas/* string */.YjP(),
    additionalDirectories: defaultOnNull(schemas/* array */.YOg(schemas/* string */.YjP()), () => []).optional(),
    sessionId: zSessionId,
    systemPrompt: zSystemPrompt.nullish(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for listing existing sessions.
 *
 * Only available if the Agent supports the `sessionCapabilities.list` capability.
 */
const zListSessionsRequest = schemas/* object */.Ikc({
    cwd: schemas/* string */.YjP().nullish(),
    cursor: schemas/* string */.YjP().nullish(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for deleting an existing session from `session/list`.
 *
 * Only available if the Agent supports the `sessionCapabilities.delete` capability.
 */
const zDeleteSessionRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for setting the title of a session.
 *
 * Only available if the Agent supports the `sessionCapabilities.title` capability.
 *
 * The session does not need to be active on the connection, so Clients can rename sessions
 * they found through `session/list`. A session that does not exist gets `-32002`.
 *
 * The Agent responds once it has stored the title. After that, the Agent SHOULD NOT
 * replace the title with one it generates.
 *
 * See protocol docs: [Setting a title](https://agentclientprotocol.com/protocol/v1/session-titles#setting-a-title)
 */
const zSetSessionTitleRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    title: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for resuming an existing session.
 *
 * Resumes an existing session without returning previous messages (unlike `session/load`).
 * This is useful for agents that can resume sessions but don't implement full session loading.
 *
 * Only available if the Agent supports the `sessionCapabilities.resume` capability.
 */
const zResumeSessionRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    cwd: schemas/* string */.YjP(),
    additionalDirectories: defaultOnNull(schemas/* array */.YOg(schemas/* string */.YjP()), () => []).optional(),
    mcpServers: defaultOnNull(schemas/* array */.YOg(zMcpServer), () => []).optional(),
    systemPrompt: zSystemPrompt.nullish(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for closing an active session.
 *
 * If supported, the agent **must** cancel any ongoing work related to the session
 * (treat it as if `session/cancel` was called) and then free up any resources
 * associated with the session.
 *
 * Only available if the Agent supports the `sessionCapabilities.close` capability.
 */
const zCloseSessionRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for setting a session mode.
 */
const zSetSessionModeRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    modeId: zSessionModeId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Request parameters for setting a session configuration option.
 */
const zSetSessionConfigOptionRequest = schemas/* intersection */.E$q(schemas/* union */.KCZ([
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz("boolean"),
        value: schemas/* boolean */.zMY(),
    }),
    untaggedFallback(schemas/* object */.Ikc({
        value: zSessionConfigValueId,
    }), "type", { reserved: ["boolean"] }),
]), schemas/* object */.Ikc({
    sessionId: zSessionId,
    configId: zSessionConfigId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
}));
/**
 * Request parameters for sending a user prompt to the agent.
 *
 * Contains the user's message and any additional context.
 *
 * See protocol docs: [User Message](https://agentclientprotocol.com/protocol/v1/prompt-turn#1-user-message)
 */
const zPromptRequest = schemas/* object */.Ikc({
    sessionId: zSessionId,
    prompt: schemas/* array */.YOg(zContentBlock),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * A JSON-RPC request object.
 */
const zClientRequest = schemas/* object */.Ikc({
    id: zRequestId,
    method: schemas/* string */.YjP(),
    params: schemas/* union */.KCZ([
        zInitializeRequest,
        zAuthenticateRequest,
        zLogoutRequest,
        zAuthStatusRequest,
        zNewSessionRequest,
        zLoadSessionRequest,
        zListSessionsRequest,
        zDeleteSessionRequest,
        zSetSessionTitleRequest,
        zResumeSessionRequest,
        zCloseSessionRequest,
        zSetSessionModeRequest,
        zSetSessionConfigOptionRequest,
        zPromptRequest,
        zExtRequest,
    ])
        .nullish(),
});
/**
 * Response to `fs/write_text_file`
 */
const zWriteTextFileResponse = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response containing the contents of a text file.
 */
const zReadTextFileResponse = schemas/* object */.Ikc({
    content: schemas/* string */.YjP(),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * The user selected one of the provided options.
 */
const zSelectedPermissionOutcome = schemas/* object */.Ikc({
    optionId: zPermissionOptionId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * The outcome of a permission request.
 */
const zRequestPermissionOutcome = schemas/* union */.KCZ([
    schemas/* object */.Ikc({
        outcome: schemas/* literal */.euz("cancelled"),
    }),
    zSelectedPermissionOutcome.and(schemas/* object */.Ikc({
        outcome: schemas/* literal */.euz("selected"),
    })),
]);
/**
 * Response to a permission request.
 */
const zRequestPermissionResponse = schemas/* object */.Ikc({
    outcome: zRequestPermissionOutcome,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response containing the ID of the created terminal.
 */
const zCreateTerminalResponse = schemas/* object */.Ikc({
    terminalId: zTerminalId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Exit status of a terminal command.
 */
const zTerminalExitStatus = schemas/* object */.Ikc({
    exitCode: defaultOnError(schemas/* int */.Whr()
        .gte(0)
        .max(4294967295, {
        error: "Invalid value: Expected uint32 to be <= 4294967295",
    })
        .nullish(), () => undefined),
    signal: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response containing the terminal output and exit status.
 */
const zTerminalOutputResponse = schemas/* object */.Ikc({
    output: schemas/* string */.YjP(),
    truncated: schemas/* boolean */.zMY(),
    exitStatus: defaultOnError(zTerminalExitStatus.nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response to terminal/release method
 */
const zReleaseTerminalResponse = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response containing the exit status of a terminal command.
 */
const zWaitForTerminalExitResponse = schemas/* object */.Ikc({
    exitCode: defaultOnError(schemas/* int */.Whr()
        .gte(0)
        .max(4294967295, {
        error: "Invalid value: Expected uint32 to be <= 4294967295",
    })
        .nullish(), () => undefined),
    signal: defaultOnError(schemas/* string */.YjP().nullish(), () => undefined),
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Response to `terminal/kill` method
 */
const zKillTerminalResponse = schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * Allowed wire representations for `ElicitationContentValue`.
 */
const zElicitationContentValue = schemas/* union */.KCZ([
    schemas/* string */.YjP(),
    wideInt(),
    schemas/* number */.aig(),
    schemas/* boolean */.zMY(),
    schemas/* array */.YOg(schemas/* string */.YjP()),
]);
/**
 * The user accepted the elicitation and provided content.
 */
const zElicitationAcceptAction = schemas/* object */.Ikc({
    content: schemas/* record */.g1P(schemas/* string */.YjP(), zElicitationContentValue).nullish(),
});
/**
 * Response from the client to an elicitation request.
 *
 * Custom variants (unknown `action` values) keep their extra
 * properties exactly as received; unlike known variants, those keys
 * bypass lenient-field salvage and arrive unvalidated.
 */
const zCreateElicitationResponse = preserveCustomPayload(schemas/* intersection */.E$q(schemas/* union */.KCZ([
    zElicitationAcceptAction.and(schemas/* object */.Ikc({
        action: schemas/* literal */.euz("accept"),
    })),
    schemas/* object */.Ikc({
        action: schemas/* literal */.euz("decline"),
    }),
    schemas/* object */.Ikc({
        action: schemas/* literal */.euz("cancel"),
    }),
    excludeKnownTags(schemas/* object */.Ikc({
        action: schemas/* string */.YjP(),
    }), "action", ["accept", "cancel", "decline"]),
]), schemas/* object */.Ikc({
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
})), "action", ["accept", "cancel", "decline"]);
/**
 * A JSON-RPC response object.
 */
const zClientResponse = schemas/* union */.KCZ([
    schemas/* object */.Ikc({
        id: zRequestId,
        result: schemas/* union */.KCZ([
            zWriteTextFileResponse,
            zReadTextFileResponse,
            zRequestPermissionResponse,
            zCreateTerminalResponse,
            zTerminalOutputResponse,
            zReleaseTerminalResponse,
            zWaitForTerminalExitResponse,
            zKillTerminalResponse,
            zCreateElicitationResponse,
            zExtResponse,
        ]),
    }),
    schemas/* object */.Ikc({
        id: zRequestId,
        error: zError,
    }),
]);
/**
 * Notification to cancel ongoing operations for a session.
 *
 * See protocol docs: [Cancellation](https://agentclientprotocol.com/protocol/v1/prompt-turn#cancellation)
 */
const zCancelNotification = schemas/* object */.Ikc({
    sessionId: zSessionId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
/**
 * A JSON-RPC notification object.
 */
const zClientNotification = schemas/* object */.Ikc({
    method: schemas/* string */.YjP(),
    params: schemas/* union */.KCZ([zCancelNotification, zExtNotification]).nullish(),
});
/**
 * Notification to cancel an ongoing request.
 *
 * See protocol docs: [Request Cancellation](https://agentclientprotocol.com/protocol/v1/cancellation)
 */
const zCancelRequestNotification = schemas/* object */.Ikc({
    requestId: zRequestId,
    _meta: defaultOnError(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(), () => undefined),
});
//# sourceMappingURL=zod.gen.js.map
;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/core/app-handlers.js

function parseParams(parser, params) {
    if (!parser) {
        return params;
    }
    if (typeof parser === "function") {
        return parser(params);
    }
    return parser.parse(params);
}
/**
 * Creates a params parser that two handlers of the same message can share,
 * so the message is parsed only once.
 *
 * The handler that runs first calls `parseAndShare`. A typed handler later in
 * the chain uses `parse`, which returns the shared result instead of parsing
 * the params again. Results are stored per params object.
 *
 * Call `parseAndShare` for every message, not only the first time a params
 * object is seen. A peer on an in-memory stream can send the same object
 * again after changing it, and parsing it each time keeps the shared result
 * up to date.
 */
function sharedParamsParser(parser) {
    const results = new WeakMap();
    return {
        /** Parses the params and shares the result with `parse`. */
        parseAndShare(params) {
            const result = parser.parse(params);
            results.set(params, result);
            return result;
        },
        /**
         * Returns the result shared for the params, or parses them when there is
         * none.
         */
        parse(params) {
            return results.get(params) ?? parser.parse(params);
        },
    };
}
function app_handlers_registerAppRequest(builder, spec, context, handler, serializeResponse, lifecycle) {
    const handle = async (params, responder, cx, method) => {
        try {
            const response = await handler(context(params, cx, responder.signal, responder.id, method));
            const sentResponse = serializeResponse
                ? serializeResponse(response)
                : response;
            lifecycle?.beforeResponse(params, sentResponse, cx);
            await responder.respond(sentResponse);
        }
        catch (error) {
            lifecycle?.onError(cx, error);
            throw error;
        }
    };
    if (spec.method === "*") {
        builder.withFallbackHandler({
            handleMessage: async (message, cx) => {
                if (message.kind !== "request")
                    return jsonrpc_Handled.no(message);
                await handle(message.params, message.responder, cx, message.method);
                return jsonrpc_Handled.yes();
            },
        });
    }
    else {
        builder.onReceiveRequest(spec.method, (params) => parseParams(spec.params, params), (params, responder, cx) => handle(params, responder, cx, spec.method));
    }
}
function app_handlers_registerAppNotification(builder, spec, context, handler) {
    if (spec.method === "*") {
        builder.withFallbackHandler({
            handleMessage: async (message, cx) => {
                if (message.kind !== "notification")
                    return jsonrpc_Handled.no(message);
                await handler(context(message.params, cx, cx.signal, message.method));
                return jsonrpc_Handled.yes();
            },
        });
    }
    else {
        builder.onReceiveNotification(spec.method, (params) => parseParams(spec.params, params), (params, cx) => handler(context(params, cx, cx.signal, spec.method)));
    }
}
//# sourceMappingURL=app-handlers.js.map
;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/core/connection-access.js
/**
 * Symbol used by protocol-agnostic helpers to reach the connection behind an
 * ACP context. It must stay in the published declarations so that
 * {@link HasConnectionContext} only accepts real ACP contexts.
 *
 * @hidden
 */
const connectionContextOf = Symbol("connectionContextOf");
/**
 * Returns the connection behind an ACP context.
 *
 * @hidden
 */
function connectionOf(context) {
    return context[connectionContextOf]();
}
//# sourceMappingURL=connection-access.js.map
;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/v1/stable/bindings.js
// Generated from src/v1/bindings.ts. Do not edit directly.
// V1 binding implementation, specialized against stable schemas by generate.js.





const initializedConnections = new WeakSet();
/**
 * Rejects requests other than `initialize` with `-32600` until an `initialize`
 * request has been answered successfully. `initialize` itself may be sent
 * again at any time, as before.
 */
function agentInitializationGate(enabled) {
    return {
        handleMessage(message, cx) {
            if (message.kind !== "request" ||
                !enabled() ||
                initializedConnections.has(cx)) {
                return Handled.no(message);
            }
            if (message.method !== schema.AGENT_METHODS.initialize) {
                return message.responder
                    .respondWithError(RequestError.invalidRequest(undefined, `ACP connection must be initialized before '${message.method}'`))
                    .then(() => Handled.yes());
            }
            const { responder } = message;
            return Handled.no({
                ...message,
                responder: new RequestResponder(responder.id, (result) => {
                    // Record success before the response goes out, so the client's
                    // next request is never rejected.
                    if ("result" in result) {
                        initializedConnections.add(cx);
                    }
                    return responder.respondWithResult(result);
                }, responder.signal),
            });
        },
        describe: () => "agent-initialization",
    };
}
function emptyObjectResponse(response) {
    return response ?? {};
}
function isStream(value) {
    return (typeof value === "object" &&
        value !== null &&
        "readable" in value &&
        "writable" in value);
}
function memoryStreamPair() {
    const leftToRight = new TransformStream();
    const rightToLeft = new TransformStream();
    return [
        {
            readable: rightToLeft.readable,
            writable: leftToRight.writable,
        },
        {
            readable: leftToRight.readable,
            writable: rightToLeft.writable,
        },
    ];
}
const startActiveSession = Symbol("startActiveSession");
class AcpContext {
    cx;
    currentRequestId;
    /** @internal */
    constructor(cx, currentRequestId) {
        this.cx = cx;
        this.currentRequestId = currentRequestId;
    }
    /**
     * JSON-RPC id of the request currently being handled.
     *
     * This is `undefined` for notification handlers and for contexts created
     * outside an inbound request, such as `connect(...)` and `connectWith(...)`.
     */
    get requestId() {
        return this.currentRequestId;
    }
    /** @internal */
    get connectionContext() {
        return this.cx;
    }
    /** @hidden SDK helpers use this to identify the connection. */
    [connectionContextOf]() {
        return this.cx;
    }
    /** @internal */
    sendRequest(method, params, mapResponse, options) {
        return this.cx.sendRequest(method, params, mapResponse, options);
    }
    /** @internal */
    sendNotification(method, params) {
        return this.cx.sendNotification(method, params);
    }
    /** @internal */
    addDynamicHandler(handler) {
        return this.cx.addDynamicHandler(handler);
    }
}
/**
 * Context passed to agent-side handlers.
 *
 * Agents use this context to call client-side ACP methods while handling
 * requests such as `session/prompt`.
 */
class AgentContext extends AcpContext {
    constructor(cx, requestId) {
        super(cx, requestId);
    }
    /** @internal */
    static create(cx, requestId) {
        return new AgentContext(cx, requestId);
    }
    /**
     * Executes a command in a new client terminal.
     *
     * Returns a handle for reading output, waiting for exit, killing the command,
     * and releasing the terminal. Check the client's terminal capability first.
     * Use `await using` or call `release()` when finished.
     */
    async createTerminal(params, options) {
        const response = await this.request(CLIENT_METHODS.terminal_create, params, options);
        return TerminalHandle.create(response.terminalId, params.sessionId, this.connectionContext);
    }
    request(method, params, options) {
        const spec = clientRequestSpecsByMethod[method];
        return this.sendRequest(method, params, spec?.mapResponse, options);
    }
    notify(method, params) {
        return this.sendNotification(method, params);
    }
}
/**
 * Context used by clients to call agent-side ACP methods.
 *
 * `connectWith` passes a `ClientContext` to the callback. Client handlers also
 * receive one as `ctx.agent` when they need to call back into the agent.
 */
class ClientContext extends AcpContext {
    constructor(cx, requestId) {
        super(cx, requestId);
    }
    /** @internal */
    static create(cx, requestId) {
        return new ClientContext(cx, requestId);
    }
    /** @internal */
    [startActiveSession](params, options) {
        return this.sendRequest(AGENT_METHODS.session_new, params, (response) => this.attachSession(response), options);
    }
    buildSession(cwdOrRequest) {
        if (typeof cwdOrRequest === "string") {
            return SessionBuilder.create(this, {
                cwd: cwdOrRequest,
                mcpServers: [],
            });
        }
        return SessionBuilder.create(this, cwdOrRequest);
    }
    /**
     * Builds active-session helpers around a `session/new` response.
     */
    attachSession(response) {
        const updates = new AsyncQueue();
        const closeSignal = this.connectionContext.signal;
        const failUpdatesOnClose = () => {
            updates.fail(closeSignal.reason ?? new Error("ACP connection closed"));
        };
        if (closeSignal.aborted) {
            failUpdatesOnClose();
        }
        else {
            closeSignal.addEventListener("abort", failUpdatesOnClose);
        }
        const sessionRegistration = sessionUpdateRouter(this.connectionContext).attach(response, updates);
        const closeRegistration = new HandlerRegistration(() => {
            closeSignal.removeEventListener("abort", failUpdatesOnClose);
        });
        return ActiveSession.create(this, response, updates, [
            sessionRegistration,
            closeRegistration,
        ]);
    }
    request(method, params, options) {
        const spec = agentRequestSpecsByMethod[method];
        return treatSessionNotFoundAsSuccess(method, this.sendRequest(method, params, spec?.mapResponse, options), () => (spec?.mapResponse ? spec.mapResponse({}) : {}));
    }
    notify(method, params) {
        return this.sendNotification(method, params);
    }
}
class AcpConnectionHandle {
    connection;
    constructor(connection) {
        this.connection = connection;
    }
    get signal() {
        return this.connection.signal;
    }
    get closed() {
        return this.connection.closed;
    }
    close(error) {
        this.connection.close(error);
    }
}
class AgentConnectionHandle extends AcpConnectionHandle {
    connectHandlers;
    client;
    didStartConnectHandlers = false;
    constructor(connection, connectHandlers = []) {
        super(connection);
        this.connectHandlers = connectHandlers;
        this.client = AgentContext.create(connection.getContext());
    }
    /** @internal */
    startConnectHandlers() {
        if (this.didStartConnectHandlers) {
            return;
        }
        this.didStartConnectHandlers = true;
        runConnectHandlers(this, this.connectHandlers);
    }
}
class ClientConnectionHandle extends AcpConnectionHandle {
    connectHandlers;
    agent;
    didStartConnectHandlers = false;
    constructor(connection, connectHandlers = []) {
        super(connection);
        this.connectHandlers = connectHandlers;
        this.agent = ClientContext.create(connection.getContext());
    }
    /** @internal */
    startConnectHandlers() {
        if (this.didStartConnectHandlers) {
            return;
        }
        this.didStartConnectHandlers = true;
        runConnectHandlers(this, this.connectHandlers);
    }
}
function agentConnection(connection, connectHandlers = []) {
    return new AgentConnectionHandle(connection, connectHandlers);
}
function clientConnection(connection, connectHandlers = []) {
    return new ClientConnectionHandle(connection, connectHandlers);
}
class AsyncQueue {
    values = [];
    waiters = [];
    failed = false;
    failure;
    enqueue(value) {
        if (this.failed) {
            return;
        }
        const waiter = this.waiters.shift();
        if (waiter) {
            waiter.resolve(value);
        }
        else {
            this.values.push({ kind: "value", value });
        }
    }
    reject(error) {
        if (this.failed) {
            return;
        }
        if (this.waiters.length > 0) {
            for (const waiter of this.waiters.splice(0)) {
                waiter.reject(error);
            }
            return;
        }
        this.values.push({ kind: "error", error });
    }
    clearErrors() {
        this.values = this.values.filter((entry) => entry.kind === "value");
    }
    fail(error) {
        if (this.failed) {
            return;
        }
        this.failed = true;
        this.failure = error;
        for (const waiter of this.waiters.splice(0)) {
            waiter.reject(error);
        }
    }
    next() {
        if (this.values.length > 0) {
            const entry = this.values.shift();
            if (entry.kind === "error") {
                return Promise.reject(entry.error);
            }
            return Promise.resolve(entry.value);
        }
        if (this.failed) {
            return Promise.reject(this.failure);
        }
        return new Promise((resolve, reject) => {
            this.waiters.push({ resolve, reject });
        });
    }
}
function cloneNewSessionRequest(request) {
    return {
        ...request,
        additionalDirectories: request.additionalDirectories
            ? [...request.additionalDirectories]
            : undefined,
        mcpServers: [...request.mcpServers],
    };
}
/**
 * Builder for creating an `ActiveSession`.
 *
 * Start from `ctx.buildSession("/absolute/cwd")` for the common case, or
 * pass a full `NewSessionRequest` to `ctx.buildSession(...)` when the session
 * needs MCP servers, `_meta`, or additional request fields. All paths in ACP
 * payloads should be absolute.
 */
class SessionBuilder {
    cx;
    request;
    constructor(cx, request) {
        this.cx = cx;
        this.request = cloneNewSessionRequest(request);
    }
    /** @internal */
    static create(cx, request) {
        return new SessionBuilder(cx, request);
    }
    /**
     * Returns the `session/new` request that will be sent.
     *
     * The returned object is a defensive copy, so mutating it does not change the
     * builder.
     */
    toRequest() {
        return cloneNewSessionRequest(this.request);
    }
    /**
     * Replaces the additional workspace roots for this session.
     *
     * `additionalDirectories` expand the session's file-system scope without
     * changing `cwd`. Each path should be absolute.
     */
    withAdditionalDirectories(additionalDirectories) {
        this.request = {
            ...this.request,
            additionalDirectories: [...additionalDirectories],
        };
        return this;
    }
    /**
     * Adds one MCP server to the `session/new` request.
     */
    withMcpServer(mcpServer) {
        this.request = {
            ...this.request,
            mcpServers: [...this.request.mcpServers, mcpServer],
        };
        return this;
    }
    /**
     * Starts the session and returns an `ActiveSession` for prompting and reading
     * updates.
     *
     * Call `dispose()` on the returned session when you no longer need update
     * routing, or use `withSession(...)` to scope disposal automatically.
     */
    async start(options) {
        return this.cx[startActiveSession](this.toRequest(), options);
    }
    /**
     * Starts the session, runs `op`, and disposes the active-session update
     * routing when `op` finishes or throws.
     */
    async withSession(op) {
        const session = await this.start();
        try {
            return await op(session);
        }
        finally {
            session.dispose();
        }
    }
}
/**
 * Convenience wrapper for an active ACP session.
 *
 * An active session routes `session/update` notifications for one session ID
 * into an async queue. Use `prompt(...)` to send user content, then read updates
 * with `nextUpdate()` until a `stop` message is returned.
 */
class ActiveSession {
    cx;
    sessionResponse;
    updates;
    registrations;
    constructor(cx, sessionResponse, updates, registrations) {
        this.cx = cx;
        this.sessionResponse = sessionResponse;
        this.updates = updates;
        this.registrations = registrations;
    }
    /** @internal */
    static create(cx, sessionResponse, updates, registrations) {
        return new ActiveSession(cx, sessionResponse, updates, registrations);
    }
    /**
     * Session ID returned by `session/new`.
     */
    get sessionId() {
        return this.sessionResponse.sessionId;
    }
    /**
     * Mode state returned when the session was created, if the agent provided it.
     */
    get modes() {
        return this.sessionResponse.modes;
    }
    /**
     * Metadata returned when the session was created.
     */
    get meta() {
        return this.sessionResponse._meta;
    }
    /**
     * Full response returned by `session/new`.
     */
    get newSessionResponse() {
        return this.sessionResponse;
    }
    /**
     * Sends a prompt to this session.
     *
     * Strings are converted to one text content block. A single content block is
     * wrapped in an array. The returned promise resolves with the final
     * `PromptResponse`, and the same completion is also queued as a `stop`
     * message for `nextUpdate()`.
     */
    prompt(prompt, options) {
        this.updates.clearErrors();
        const response = this.cx.request(AGENT_METHODS.session_prompt, {
            sessionId: this.sessionId,
            prompt: this.promptBlocks(prompt),
        }, options);
        void response.then((value) => {
            this.updates.enqueue({
                kind: "stop",
                response: value,
                stopReason: value.stopReason,
            });
        }, (error) => {
            this.updates.reject(error);
        });
        return response;
    }
    /**
     * Reads the next update or stop message for this session.
     */
    nextUpdate() {
        return this.updates.next();
    }
    /**
     * Reads text chunks until the current prompt turn stops.
     *
     * Only `agent_message_chunk` updates with text content are appended. Other
     * update types are ignored by this helper; use `nextUpdate()` when you need
     * tool calls, plans, or the final `PromptResponse`.
     */
    async readText() {
        let output = "";
        for (;;) {
            const message = await this.nextUpdate();
            if (message.kind === "stop") {
                return output;
            }
            const { update } = message;
            if (update.sessionUpdate === "agent_message_chunk" &&
                update.content.type === "text") {
                output += update.content.text;
            }
        }
    }
    /**
     * Stops routing updates to this active-session helper.
     *
     * This does not close the ACP session on the agent. Use `ClientContext`
     * session lifecycle methods when the protocol session itself should be closed
     * or deleted.
     */
    dispose() {
        for (const registration of this.registrations.splice(0)) {
            registration.dispose();
        }
        this.updates.fail(new Error("Active session disposed"));
    }
    /**
     * Supports explicit resource management with `using`.
     */
    [Symbol.dispose]() {
        this.dispose();
    }
    promptBlocks(prompt) {
        if (typeof prompt === "string") {
            return [{ type: "text", text: prompt }];
        }
        if (Array.isArray(prompt)) {
            return prompt;
        }
        return [prompt];
    }
}
function requestSpec(method, params, mapResponse) {
    return {
        method,
        // Match Rust's empty-payload handling without bypassing required fields.
        params: (value) => parseParams(params, value ?? {}),
        mapResponse,
    };
}
function notificationSpec(method, params) {
    return { method, params };
}
function specsByMethod(specs) {
    const byMethod = {};
    for (const spec of Object.values(specs)) {
        byMethod[spec.method] = spec;
    }
    return byMethod;
}
const agentRequestSpecs = {
    initialize: requestSpec(AGENT_METHODS.initialize, zInitializeRequest),
    newSession: requestSpec(AGENT_METHODS.session_new, zNewSessionRequest),
    loadSession: requestSpec(AGENT_METHODS.session_load, zLoadSessionRequest, emptyObjectResponse),
    listSessions: requestSpec(AGENT_METHODS.session_list, zListSessionsRequest),
    deleteSession: requestSpec(AGENT_METHODS.session_delete, zDeleteSessionRequest, emptyObjectResponse),
    setSessionTitle: requestSpec(AGENT_METHODS.session_set_title, zSetSessionTitleRequest),
    resumeSession: requestSpec(AGENT_METHODS.session_resume, zResumeSessionRequest),
    closeSession: requestSpec(AGENT_METHODS.session_close, zCloseSessionRequest, emptyObjectResponse),
    setSessionMode: requestSpec(AGENT_METHODS.session_set_mode, zSetSessionModeRequest, emptyObjectResponse),
    setSessionConfigOption: requestSpec(AGENT_METHODS.session_set_config_option, zSetSessionConfigOptionRequest),
    authenticate: requestSpec(AGENT_METHODS.authenticate, zAuthenticateRequest, emptyObjectResponse),
    logout: requestSpec(AGENT_METHODS.logout, zLogoutRequest, emptyObjectResponse),
    authStatus: requestSpec(AGENT_METHODS.auth_status, zAuthStatusRequest, (response) => zAuthStatusResponse.parse(response)),
    prompt: requestSpec(AGENT_METHODS.session_prompt, zPromptRequest),
};
const agentNotificationSpecs = {
    cancel: notificationSpec(AGENT_METHODS.session_cancel, zCancelNotification),
};
const clientRequestSpecs = {
    requestPermission: requestSpec(CLIENT_METHODS.session_request_permission, zRequestPermissionRequest),
    writeTextFile: requestSpec(CLIENT_METHODS.fs_write_text_file, zWriteTextFileRequest, emptyObjectResponse),
    readTextFile: requestSpec(CLIENT_METHODS.fs_read_text_file, zReadTextFileRequest),
    createTerminal: requestSpec(CLIENT_METHODS.terminal_create, zCreateTerminalRequest),
    terminalOutput: requestSpec(CLIENT_METHODS.terminal_output, zTerminalOutputRequest),
    releaseTerminal: requestSpec(CLIENT_METHODS.terminal_release, zReleaseTerminalRequest, emptyObjectResponse),
    waitForTerminalExit: requestSpec(CLIENT_METHODS.terminal_wait_for_exit, zWaitForTerminalExitRequest),
    killTerminal: requestSpec(CLIENT_METHODS.terminal_kill, zKillTerminalRequest, emptyObjectResponse),
    createElicitation: requestSpec(CLIENT_METHODS.elicitation_create, zCreateElicitationRequest),
};
/**
 * Parses `session/update` params once per notification. The session update
 * router parses every `session/update` before the app's handlers run, and a
 * typed `session/update` handler reuses that result.
 */
const sessionUpdateParser = sharedParamsParser(zSessionNotification);
const clientNotificationSpecs = {
    sessionUpdate: notificationSpec(CLIENT_METHODS.session_update, sessionUpdateParser),
    completeElicitation: notificationSpec(CLIENT_METHODS.elicitation_complete, zCompleteElicitationNotification),
    authStatusUpdate: notificationSpec(CLIENT_METHODS.auth_status_update, zAuthStatusUpdateNotification),
};
const agentRequestSpecsByMethod = specsByMethod(agentRequestSpecs);
const agentNotificationSpecsByMethod = specsByMethod(agentNotificationSpecs);
const clientRequestSpecsByMethod = specsByMethod(clientRequestSpecs);
const clientNotificationSpecsByMethod = specsByMethod(clientNotificationSpecs);
function agentRequestContext(params, client, signal, requestId, method) {
    return {
        method,
        params,
        requestId,
        signal,
        client,
    };
}
function agentNotificationContext(params, client, signal, method) {
    return {
        method,
        params,
        signal,
        client,
    };
}
function clientRequestContext(params, agent, signal, requestId, method) {
    return {
        method,
        params,
        requestId,
        signal,
        agent,
    };
}
function clientNotificationContext(params, agent, signal, method) {
    return {
        method,
        params,
        signal,
        agent,
    };
}
class SessionUpdateRouter {
    activeSessions = new Map();
    handleMessage(message) {
        if (message.kind !== "notification" ||
            message.method !== CLIENT_METHODS.session_update) {
            return jsonrpc_Handled.no(message);
        }
        const notification = sessionUpdateParser.parseAndShare(message.params);
        const update = {
            kind: "session_update",
            notification,
            update: notification.update,
        };
        const activeSessions = this.activeSessions.get(notification.sessionId);
        if (activeSessions && activeSessions.size > 0) {
            for (const session of activeSessions) {
                session.enqueue(update);
            }
        }
        return jsonrpc_Handled.no(message);
    }
    attach(response, updates) {
        const sessions = this.activeSessions.get(response.sessionId) ??
            new Set();
        sessions.add(updates);
        this.activeSessions.set(response.sessionId, sessions);
        return new HandlerRegistration(() => {
            sessions.delete(updates);
            if (sessions.size === 0) {
                this.activeSessions.delete(response.sessionId);
            }
        });
    }
}
const sessionUpdateRouters = new WeakMap();
function sessionUpdateRouter(cx) {
    let router = sessionUpdateRouters.get(cx);
    if (!router) {
        router = new SessionUpdateRouter();
        sessionUpdateRouters.set(cx, router);
    }
    return router;
}
function runConnectHandlers(connection, handlers) {
    for (const handler of handlers) {
        let result;
        try {
            result = handler(connection);
        }
        catch (error) {
            connection.close(error);
            throw error;
        }
        void Promise.resolve(result).catch((error) => {
            connection.close(error);
        });
    }
}
const appBuilder = Symbol("appBuilder");
const runAgentConnectHandlers = Symbol("runAgentConnectHandlers");
const runClientConnectHandlers = Symbol("runClientConnectHandlers");
/**
 * Creates an agent-side app.
 *
 * Register request and notification handlers by ACP method name, then call
 * `connect(stream)` to serve an ACP client.
 */
function agent(options) {
    return new AgentApp(options);
}
/**
 * Agent-side app builder.
 *
 * Methods on this class register typed request or notification handlers and
 * return `this`, so apps can be built with a fluent chain. Handler params are
 * parsed with the generated ACP schemas before your handler runs, and thrown
 * errors are converted to JSON-RPC errors by the connection layer.
 */
class AgentApp {
    builder = Connection.builder();
    connectHandlers = [];
    fallbackKinds = new Set();
    hasInitializeHandler = false;
    constructor(options = {}) {
        this.builder.withHandler(agentInitializationGate(() => this.hasInitializeHandler));
        if (options.name) {
            this.builder.name(options.name);
        }
    }
    /** @internal */
    [appBuilder]() {
        return this.builder;
    }
    /** @internal */
    [runAgentConnectHandlers](connection) {
        runConnectHandlers(connection, this.connectHandlers);
    }
    connect(target, options = {}) {
        return this.connectConnection(target, options).connection;
    }
    /**
     * Connects this agent app to a stream or client app for the lifetime of `op`.
     *
     * The callback receives an `AgentContext` for calling client-side methods.
     * When `op` resolves or rejects, the connection is closed.
     */
    connectWith(target, op) {
        const { rawConnection, connection } = this.connectConnection(target);
        return rawConnection.runUntil(() => op(connection.client));
    }
    /**
     * Registers a handler that runs when this agent app opens a connection.
     *
     * Use this for connection-scoped work that needs to call client-side ACP
     * methods outside an inbound request handler, or to set up per-connection
     * state that the request handlers use.
     *
     * Handlers are called synchronously in registration order and are not
     * awaited. A handler that throws or rejects closes the connection. When they
     * are called depends on who opens the connection:
     *
     * - `connect(...)` and `connectWith(...)` call them before the connection
     *   handles its first inbound message, and so does the experimental
     *   `AgentProtocolRouter`'s `connect(...)` when it routes to this app. Only
     *   the work a handler does before its first `await` is guaranteed to come
     *   first.
     * - The experimental `AcpServer` calls them after the client has completed
     *   `initialize`, so messages they send cannot replace the initialize
     *   response. Request handlers, including `initialize`, can run before them.
     */
    onConnect(handler) {
        this.connectHandlers.push(handler);
        return this;
    }
    onRequest(method, handlerOrParams, handler) {
        if (method === "*") {
            if (handler)
                throw new Error("Wildcard handlers receive raw params; omit the parser.");
            if (this.fallbackKinds.has("request"))
                throw new Error("A request fallback is already registered.");
            this.fallbackKinds.add("request");
            return this.request({ method }, handlerOrParams);
        }
        if (handler) {
            return this.request({ method, params: handlerOrParams }, handler);
        }
        const spec = agentRequestSpecsByMethod[method];
        if (!spec) {
            throw new Error(`Unknown ACP request method '${method}'. Pass a params parser for custom methods.`);
        }
        if (method === schema.AGENT_METHODS.initialize) {
            this.hasInitializeHandler = true;
        }
        return this.request(spec, handlerOrParams);
    }
    onNotification(method, handlerOrParams, handler) {
        if (method === "*") {
            if (handler)
                throw new Error("Wildcard handlers receive raw params; omit the parser.");
            if (this.fallbackKinds.has("notification"))
                throw new Error("A notification fallback is already registered.");
            this.fallbackKinds.add("notification");
            return this.notification({ method }, handlerOrParams);
        }
        if (handler) {
            return this.notification({ method, params: handlerOrParams }, handler);
        }
        const spec = agentNotificationSpecsByMethod[method];
        if (!spec) {
            throw new Error(`Unknown ACP notification method '${method}'. Pass a params parser for custom methods.`);
        }
        return this.notification(spec, handlerOrParams);
    }
    request(spec, handler) {
        registerAppRequest(this.builder, spec, (params, cx, signal, requestId, method) => agentRequestContext(params, AgentContext.create(cx, requestId), signal, requestId, method), handler, spec.mapResponse);
        return this;
    }
    notification(spec, handler) {
        registerAppNotification(this.builder, spec, (params, cx, signal, method) => agentNotificationContext(params, AgentContext.create(cx), signal, method), handler);
        return this;
    }
    connectConnection(target, options = {}) {
        if (isStream(target)) {
            const state = this.openStreamConnection(target);
            if (!options.deferConnectHandlers) {
                this[runAgentConnectHandlers](state.connection);
            }
            return state;
        }
        const [thisStream, peerStream] = memoryStreamPair();
        const peerRawConnection = target[appBuilder]().connect(peerStream);
        const peerConnection = clientConnection(peerRawConnection);
        const state = this.openStreamConnection(thisStream);
        void state.rawConnection.closed.then(() => peerRawConnection.closeFromPeer());
        void peerRawConnection.closed.then(() => state.rawConnection.closeFromPeer());
        try {
            target[runClientConnectHandlers](peerConnection);
            this[runAgentConnectHandlers](state.connection);
        }
        catch (error) {
            peerConnection.close(error);
            state.connection.close(error);
            throw error;
        }
        return state;
    }
    openStreamConnection(stream) {
        const rawConnection = this.builder.connect(stream);
        return {
            rawConnection,
            connection: agentConnection(rawConnection, this.connectHandlers),
        };
    }
}
/**
 * Creates a client-side app.
 *
 * Register request and notification handlers by ACP method name, then use
 * `connectWith(...)` to run the workflow that calls agent-side methods.
 */
function client(options) {
    return new ClientApp(options);
}
/**
 * Client-side app builder.
 *
 * Methods on this class register typed client handlers and return `this`, so
 * apps can be built with a fluent chain. `connectWith(...)` is the usual entry
 * point for clients because it provides a `ClientContext` for calling
 * agent-side requests and session helpers.
 */
class ClientApp {
    builder = jsonrpc_Connection.builder();
    connectHandlers = [];
    fallbackKinds = new Set();
    constructor(options = {}) {
        if (options.name) {
            this.builder.name(options.name);
        }
        this.builder.withHandler({
            handleMessage: (message, cx) => sessionUpdateRouter(cx).handleMessage(message),
            describe: () => "client-session-update-router",
        });
    }
    /** @internal */
    [appBuilder]() {
        return this.builder;
    }
    /** @internal */
    [runClientConnectHandlers](connection) {
        runConnectHandlers(connection, this.connectHandlers);
    }
    connect(target) {
        return this.connectConnection(target).connection;
    }
    /**
     * Connects this client app to a stream or agent app for the lifetime of `op`.
     *
     * The callback receives a `ClientContext` for calling agent-side methods.
     * When `op` resolves or rejects, the connection is closed.
     */
    connectWith(target, op) {
        const { rawConnection, connection } = this.connectConnection(target);
        return rawConnection.runUntil(() => op(connection.agent));
    }
    /**
     * Registers a handler that runs when this client app opens a connection.
     *
     * Use this for connection-scoped work that needs to call agent-side ACP
     * methods outside an inbound request handler.
     */
    onConnect(handler) {
        this.connectHandlers.push(handler);
        return this;
    }
    onRequest(method, handlerOrParams, handler) {
        if (method === "*") {
            if (handler)
                throw new Error("Wildcard handlers receive raw params; omit the parser.");
            if (this.fallbackKinds.has("request"))
                throw new Error("A request fallback is already registered.");
            this.fallbackKinds.add("request");
            return this.request({ method }, handlerOrParams);
        }
        if (handler) {
            return this.request({ method, params: handlerOrParams }, handler);
        }
        const spec = clientRequestSpecsByMethod[method];
        if (!spec) {
            throw new Error(`Unknown ACP request method '${method}'. Pass a params parser for custom methods.`);
        }
        return this.request(spec, handlerOrParams);
    }
    onNotification(method, handlerOrParams, handler) {
        if (method === "*") {
            if (handler)
                throw new Error("Wildcard handlers receive raw params; omit the parser.");
            if (this.fallbackKinds.has("notification"))
                throw new Error("A notification fallback is already registered.");
            this.fallbackKinds.add("notification");
            return this.notification({ method }, handlerOrParams);
        }
        if (handler) {
            return this.notification({ method, params: handlerOrParams }, handler);
        }
        const spec = clientNotificationSpecsByMethod[method];
        if (!spec) {
            throw new Error(`Unknown ACP notification method '${method}'. Pass a params parser for custom methods.`);
        }
        return this.notification(spec, handlerOrParams);
    }
    request(spec, handler) {
        app_handlers_registerAppRequest(this.builder, spec, (params, cx, signal, requestId, method) => clientRequestContext(params, ClientContext.create(cx, requestId), signal, requestId, method), handler, spec.mapResponse);
        return this;
    }
    notification(spec, handler) {
        app_handlers_registerAppNotification(this.builder, spec, (params, cx, signal, method) => clientNotificationContext(params, ClientContext.create(cx), signal, method), handler);
        return this;
    }
    connectConnection(target) {
        if (isStream(target)) {
            const state = this.openStreamConnection(target);
            this[runClientConnectHandlers](state.connection);
            return state;
        }
        const [thisStream, peerStream] = memoryStreamPair();
        const peerRawConnection = target[appBuilder]().connect(peerStream);
        const peerConnection = agentConnection(peerRawConnection);
        const state = this.openStreamConnection(thisStream);
        void state.rawConnection.closed.then(() => peerRawConnection.closeFromPeer());
        void peerRawConnection.closed.then(() => state.rawConnection.closeFromPeer());
        try {
            target[runAgentConnectHandlers](peerConnection);
            this[runClientConnectHandlers](state.connection);
        }
        catch (error) {
            peerConnection.close(error);
            state.connection.close(error);
            throw error;
        }
        return state;
    }
    openStreamConnection(stream) {
        const rawConnection = this.builder.connect(stream);
        return {
            rawConnection,
            connection: clientConnection(rawConnection, this.connectHandlers),
        };
    }
}
/**
 * Handle for controlling and monitoring a terminal created via `createTerminal`.
 *
 * Provides methods to:
 * - Get current output without waiting
 * - Wait for command completion
 * - Kill the running command
 * - Release terminal resources
 *
 * **Important:** Always call `release()` when done with the terminal to free resources.

 * The terminal supports async disposal via `Symbol.asyncDispose` for automatic cleanup.

 * You can use `await using` to ensure the terminal is automatically released when it
 * goes out of scope.
 */
class TerminalHandle {
    /**
     * Terminal identifier returned by `terminal/create`.
     */
    id;
    sessionId;
    connection;
    constructor(id, sessionId, conn) {
        this.id = id;
        this.sessionId = sessionId;
        this.connection = conn;
    }
    /** @internal */
    static create(id, sessionId, conn) {
        return new TerminalHandle(id, sessionId, conn);
    }
    /**
     * Gets the current terminal output without waiting for the command to exit.
     */
    currentOutput() {
        return this.connection.sendRequest(CLIENT_METHODS.terminal_output, {
            sessionId: this.sessionId,
            terminalId: this.id,
        });
    }
    /**
     * Waits for the terminal command to complete and returns its exit status.
     */
    waitForExit() {
        return this.connection.sendRequest(CLIENT_METHODS.terminal_wait_for_exit, {
            sessionId: this.sessionId,
            terminalId: this.id,
        });
    }
    /**
     * Kills the terminal command without releasing the terminal.
     *
     * The terminal remains valid after killing, allowing you to:
     * - Get the final output with `currentOutput()`
     * - Check the exit status
     * - Release the terminal when done
     *
     * Useful for implementing timeouts or cancellation.
     */
    kill() {
        return this.connection.sendRequest(CLIENT_METHODS.terminal_kill, {
            sessionId: this.sessionId,
            terminalId: this.id,
        }, emptyObjectResponse);
    }
    /**
     * Releases the terminal and frees all associated resources.
     *
     * If the command is still running, it will be killed.
     * After release, the terminal ID becomes invalid and cannot be used
     * with other terminal methods.
     *
     * Tool calls that already reference this terminal will continue to
     * display its output.
     *
     * **Important:** Always call this method when done with the terminal.
     */
    release() {
        return this.connection.sendRequest(CLIENT_METHODS.terminal_release, {
            sessionId: this.sessionId,
            terminalId: this.id,
        }, emptyObjectResponse);
    }
    /**
     * Releases the terminal when used with `await using`.
     */
    async [Symbol.asyncDispose]() {
        await this.release();
    }
}
//# sourceMappingURL=bindings.js.map
;// CONCATENATED MODULE: ./node_modules/@agentclientprotocol/sdk/dist/v1/stable/acp.js

// Keep module initialization behind re-exports so a consumer pays only for
// the bindings, method table, or guards it actually uses.


// List guards explicitly so their value/type pairs merge rather than colliding
// with the type exports above. The guards.gen re-export test checks this list.


/**
 * Creates a stable ACP v1 stream from newline-delimited JSON streams.
 *
 * @param output - The writable stream to send encoded messages to
 * @param input - The readable stream to receive encoded messages from
 * @returns A stream for bidirectional ACP v1 communication
 */
function acp_ndJsonStream(output, input, options) {
    return ndJsonStream(output, input, options);
}


//# sourceMappingURL=acp.js.map

/***/ })

};
