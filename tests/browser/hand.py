"""The pace of a player's hand, as the page's clock tells it.

A test taps sooner than a person could look, and a busy machine spaces its taps as it pleases. So a
second passes before each tap, unless the clock is held to give two taps an exact interval.
"""

HAND = """(() => {
    const real = performance.now.bind(performance);
    let ahead = 0, held = null, holdsNext = false, spot = [0, 0];
    performance.now = () => held ?? real() + ahead;
    for (const press of ["pointerdown", "mousedown"]) {
        addEventListener(press, () => { if (held === null) ahead += 1000; }, true);
    }
    addEventListener("click", (tap) => {
        if (held !== null) return;
        spot = [tap.clientX, tap.clientY];
        ahead += 1000;
        if (holdsNext) held = performance.now();
    }, true);
    const fetch = window.fetch;
    window.fetch = (request, ...rest) => {
        const isWrite = ["POST", "DELETE"].includes(request.method);
        hand.writes += isWrite && !/checks$|recoveries/.test(request.url);
        return fetch(request, ...rest);
    };
    window.hand = {
        writes: 0,
        hold() { holdsNext = true; },
        wait(milliseconds) { held += milliseconds; return spot; },
        release() { ahead += 1000; held = null; holdsNext = false; },
    };
})()"""
