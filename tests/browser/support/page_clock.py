"""A fake clock for the page, so that the app's tap guard behaves the same on any machine.

Tests tap faster than the guard allows, and at irregular intervals. So the clock jumps a second at
each tap, unless a test holds it to give two taps an exact interval.
Event timestamps use this clock too, until `testClock.useRealTimes()`.
"""

PAGE_CLOCK = """(() => {
    const real = performance.now.bind(performance);
    let ahead = 0, held = null, holdsNext = false, isReal = false, spot = [0, 0], repeats = false;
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
        repeats = !!tap.target.closest("[data-repeats]");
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
        hold() { holdsNext = true; repeats = false; },
        async wait(milliseconds) {
            const {writes} = testClock;
            await new Promise(requestAnimationFrame);
            held += milliseconds;
            return {spot, repeats, writes};
        },
        useRealTimes() { ahead += 1000; isReal = true; },
        release() { ahead += 1000; held = null; holdsNext = false; return testClock.writes; },
    };
})()"""
