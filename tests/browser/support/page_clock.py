"""The pace of a player's hand, as the page's clock tells it.

A test taps sooner than a person could look, and a busy machine spaces its taps as it pleases. So a
second passes before each tap, unless the clock is held to give two taps an exact interval.
An event's time is that clock's too, until `testClock.useRealTimes()`.
"""

PAGE_CLOCK = """(() => {
    const real = performance.now.bind(performance);
    let ahead = 0, held = null, holdsNext = false, isReal = false, spot = [0, 0];
    performance.now = () => held ?? real() + ahead;
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {
        get() { return isReal ? stamp.call(this) + ahead : performance.now(); },
    });
    for (const press of ["pointerdown", "mousedown"]) {
        addEventListener(press, () => { if (held === null && !isReal) ahead += 1000; }, true);
    }
    addEventListener("click", (tap) => {
        if (held !== null || isReal) return;
        spot = [tap.clientX, tap.clientY];
        ahead += 1000;
        if (holdsNext) held = performance.now();
    }, true);
    const fetch = window.fetch;
    window.fetch = (request, ...rest) => {
        const isWrite = ["POST", "DELETE"].includes(request.method);
        testClock.writes += isWrite && !/checks$|recoveries/.test(request.url);
        return fetch(request, ...rest);
    };
    window.testClock = {
        writes: 0,
        hold() { holdsNext = true; },
        async wait(milliseconds) {
            await new Promise(requestAnimationFrame);
            held += milliseconds;
            return spot;
        },
        useRealTimes() { ahead += 1000; isReal = true; },
        release() { ahead += 1000; held = null; holdsNext = false; },
    };
})()"""
