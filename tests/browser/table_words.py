"""Finds words on the table that a player could not read."""

_FAULTS = """(smallest) => {
    const faults = [], seen = [];
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    for (const span of document.querySelectorAll("#words span")) {
        const text = span.textContent, style = getComputedStyle(span);
        const ink = span.getBoundingClientRect(), box = span.parentElement.getBoundingClientRect();
        const size = parseFloat(style.fontSize) * style.getPropertyValue("--scale");
        if (ink.width > box.width + 1 || ink.height > box.height + 1)
            faults.push(`spills: ${text}`);
        if (size < smallest) faults.push(`only ${size.toFixed(1)} px: ${text}`);
        if (ink.left < 0 || ink.top < 0 || ink.right > innerWidth || ink.bottom > innerHeight)
            faults.push(`off the screen: ${text}`);
        for (const [other, rect] of seen)
            if (meet(ink, rect)) faults.push(`${text} meets ${other}`);
        seen.push([text, ink]);
    }
    return seen.length ? faults : ["there are no words"];
}"""


def unreadable(page, smallest=8):
    """Each that leaves its box or the screen, meets another, or has shrunk below this size."""
    return page.evaluate(_FAULTS, smallest)
