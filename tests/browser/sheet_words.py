"""Finds words in the open sheet that a player could not read."""

_FAULTS = """(whole) => {
    const faults = [], seen = [], range = document.createRange();
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.4 * a.height;
    const sheet = document.querySelector("dialog[open] .sheet");
    const body = sheet.querySelector(".sheet-body");
    if (body.scrollWidth > body.clientWidth + 1) faults.push("it scrolls sideways");
    if (body.clientHeight < Math.min(body.scrollHeight, 150)) faults.push("its body has no room");
    for (const icon of sheet.querySelectorAll(".icon:not(.card *)"))
        seen.push(["an icon", icon.getBoundingClientRect(), body.contains(icon)]);
    const walker = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        const text = node.data, holder = node.parentElement, scrolls = body.contains(node);
        if (!text.trim() || holder.closest(".unseen, .card")) continue;
        range.selectNodeContents(node);
        const lines = [...range.getClientRects()];
        const box = (holder.closest("button, td, th") ?? sheet).getBoundingClientRect();
        const bounded = !scrolls || holder.closest("button, td, th");
        for (const line of lines) {
            const across = line.left < box.left - 1 || line.right > box.right + 1;
            const down = line.top < box.top - 3 || line.bottom > box.bottom + 3;
            if (across || (bounded && down)) faults.push(`spills: ${text}`);
            for (const [other, rect, inBody] of seen)
                if (inBody === scrolls && meet(line, rect)) faults.push(`${text} meets ${other}`);
        }
        seen.push(...lines.map((line) => [text, line, scrolls]));
        for (const word of whole ? text.matchAll(/[\\p{sc=Latin}\\p{sc=Cyrillic}]+/gu) : []) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const tops = new Set([...range.getClientRects()].map((part) => part.top));
            if (tops.size > 1 && word[0].length < 24) faults.push(`broken: ${word[0]}`);
        }
    }
    return [...new Set(faults)];
}"""


def unreadable(page, whole=True):
    """Each that leaves its place or meets another; and if `whole`, each word broken in two."""
    return page.evaluate(_FAULTS, whole)
