/** The blocks that are pictures of mountains: the day's climb, the puzzles' route and the month's mosaic. */

import { control, element, stars, styled } from "./sheet-dom.js";

/** @import * as blocks from "./sheet-types.js" */

/**
 * An SVG picture. Pass only our own markup, made of numbers. Words become text nodes, as
 * everywhere.
 * @type {(viewBox: string, markup: string) => HTMLElement}
 */
function drawing(viewBox, markup) {
  const holder = element("div.drawing");
  holder.innerHTML = `<svg viewBox="${viewBox}" aria-hidden="true">${markup}</svg>`;
  return holder;
}

/**
 * Numbers from 0 to 1, the same for the same seed, so that a picture never changes.
 * @param {number} seed
 */
function scatter(seed) {
  let state = seed;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  next(); // discard the first number, which hardly differs between neighbouring seeds
  return next;
}

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {(x: number, y: number, size: number) => string} */
const pine = (x, y, size) =>
  `M${x} ${y - 5 * size}l${size} ${2 * size}h${-size / 2}l${size} ${3 * size}h${-3 * size}l${size} ${-3 * size}h${-size / 2}z`;

/** @type {(x: number, y: number, size: number) => string} */
const sparkle = (x, y, size) =>
  `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}z`;

/** @type {(x: number, y: number) => string} */
const flag = (x, y) =>
  `<g class="flag"><path class="pole" d="M${x} ${y + 2}v-28"/><path class="cloth" d="M${x + 1} ${y - 26}l21 6.5-21 6.5z"/></g>`;

// The day's climb. The peak always shows whole, and the ranges run on beyond it to fill any screen.

const [WIDTH, HEIGHT] = [400, 260];
const CAMPS = [
  [146, 214],
  [262, 164],
  [186, 112],
];
const PATHS = [
  "M196 262Q204 240 176 234T146 214",
  "M146 214Q160 198 204 196T262 164",
  "M262 164Q252 146 220 142T186 112",
  "M186 112Q196 98 214 90T212 44",
];
const CHEER = `<path class="cheer" d="${sparkle(176, 30, 8)}${sparkle(258, 40, 7)}${sparkle(152, 56, 5)}${sparkle(246, 12, 4)}${sparkle(192, 8, 4)}"/>`;
const SKIES = ["dawn", "noon", "dusk", "frost"];

/** @type {(seed: number, top: number, depth: number) => string} */
function range(seed, top, depth) {
  const next = scatter(seed);
  const ridge = times(60, (n) => `${-1300 + 50 * n + 30 * next()} ${top + depth * ((n % 2) * 0.6 + 0.4 * next())}`);
  return `M-1300 ${HEIGHT}L${ridge.join(" ")}L1700 ${HEIGHT}z`;
}

/** @param {number} day */
function landscape(day) {
  const next = scatter(11);
  const night = times(150, () => sparkle(-700 + 1800 * next(), -160 + 310 * next(), 0.8 + 2.2 * next() ** 3));
  const wood = times(220, () => -1000 + 2400 * next())
    .filter((x) => x < 20 || x > 270)
    .map((x) => pine(x, 257, 4 + 4 * next()));
  return `<path class="night" d="${night.join("")}"/>
    <g class="sun"><circle cx="318" cy="92" r="50"/><circle cx="318" cy="92" r="35"/><circle cx="318" cy="92" r="21"/></g>
    <path class="clouds" d="M34 52h58M58 64h62M322 128h70M-190 80h90M-150 93h80M520 50h84M560 63h76"/>
    <path class="far" d="${range(day, 128, 62)}"/><path class="middle" d="${range(day + 1, 178, 48)}"/>
    <path class="shade" d="M212 42 168 92 150 102 112 150 90 140 -30 260H440L346 172 322 164 270 98 252 90z"/>
    <path class="lit" d="M212 42 204 78 222 104 208 140 240 196 226 260H440L346 172 322 164 270 98 252 90z"/>
    <path class="facets" d="M90 140 98 186 82 260H150L112 150zM270 98 276 150 318 214 322 164zM150 102 160 160 196 206 176 140z"/>
    <path class="snow-shade" d="M212 42 168 92 156 99 176 98 180 108 196 94 208 116 222 104 204 78z"/>
    <path class="snow" d="M212 42 204 78 222 104 232 96 246 116 254 102 278 108 270 98 252 90z"/>
    <path class="near" d="${wood.join("")}M-1300 262V248Q-900 236-500 248T0 242Q200 262 400 242T900 248 1700 244V262z"/>`;
}

/** @param {blocks.Climb} block */
export function climb({ camps, day }) {
  const walked = [...camps.map((camp) => camp.reached), camps.every((camp) => camp.reached)];
  const paths = PATHS.map((path, n) => `<path class="path ${walked[n] ? "walked" : ""}" d="${path}"/>`);
  const signs = camps.map(({ label, detail, spoken, marks, reached, current }, n) => {
    const words = element("span", { "aria-hidden": "true" }, element("b", {}, label), detail, stars(marks));
    const camp = element(
      reached ? "li.camp.reached" : "li.camp",
      { "aria-current": current && "step" },
      words,
      element("span.unseen", {}, spoken),
    );
    return styled(styled(camp, "x", CAMPS[n][0] / WIDTH), "y", CAMPS[n][1] / HEIGHT);
  });
  const picture = drawing(`0 0 ${WIDTH} ${HEIGHT}`, landscape(day) + paths.join("") + flag(212, 42) + CHEER);
  picture.append(element("ol", {}, ...signs));
  return element(walked.at(-1) ? "div.climb.topped" : "div.climb", { "data-sky": SKIES[day % SKIES.length] }, picture);
}

// The puzzles' route: the same mountain from close by, with a stop for each stage on its switchbacks.

const CLOSE_UP = { x: 92, width: 240 };
const TRAILHEAD = [70, 262];
const STOPS = [
  [[120, 238], [166, 240], [212, 237], [258, 233], [304, 224]],
  [[282, 194], [240, 198], [198, 201], [156, 200], [118, 186]],
  [[148, 160], [190, 164], [232, 161], [274, 152]],
  [[250, 122], [208, 126], [168, 119]],
  [[194, 90], [234, 86]],
  [[212, 54]],
].flat();
const TENT = `<ellipse class="glow" cy="6" rx="15" ry="4.5"/><path class="back" d="M-3-10 6-8.5 13.5 4 7 7z"/>
  <path class="front" d="M-3-10 7 7H-13z"/><path class="door" d="M-3-2.5 1 7H-7z"/>
  <path class="star" d="${sparkle(10, -14, 6)}"/>`;

/**
 * The path from the stop before to this one, as part of a Catmull-Rom spline.
 * @param {number} n
 */
function leg(n) {
  const [before, from, to, after = to] = [TRAILHEAD, TRAILHEAD, ...STOPS].slice(n);
  /** @type {(at: number[], ahead: number[], behind: number[]) => string} */
  const handle = (at, ahead, behind) => at.map((value, axis) => value + (ahead[axis] - behind[axis]) / 4).join(" ");
  return `M${from.join(" ")}C${handle(from, to, before)} ${handle(to, from, after)} ${to.join(" ")}`;
}

/** @param {blocks.Cells} block */
export function route({ cells }) {
  const done = cells.filter((cell) => cell.state).length;
  const paths = cells.map((_, n) => {
    const walked = n === 0 || cells[n - 1].state;
    return `<path class="ledge" d="${leg(n)}"/><path class="path ${walked ? "walked" : ""}" d="${leg(n)}"/>`;
  });
  const stops = cells.map(({ spoken, action, state, current, share }, n) => {
    const attributes = { "aria-label": spoken, "aria-current": current && "true" };
    const stop = control(`stop.${state}`, action, attributes, state ? drawing("-16 -20 32 32", TENT) : element("span", {}, String(n + 1)));
    styled(stop, "share", share);
    return styled(styled(stop, "x", (STOPS[n][0] - CLOSE_UP.x) / CLOSE_UP.width), "y", STOPS[n][1] / HEIGHT);
  });
  const picture = drawing(`${CLOSE_UP.x} 0 ${CLOSE_UP.width} ${HEIGHT}`, landscape(7) + paths.join("") + flag(212, 42) + CHEER);
  picture.append(...stops);
  const sky = SKIES[Math.floor(done / 5) % SKIES.length]; // the day wears on as the route is climbed
  return element(done < cells.length ? "div.climb.route" : "div.climb.route.topped", { "data-sky": sky }, picture);
}

// The month's mountain: a triangle of facets, which stars colour one by one, so that a small
// mountain grows inside it. Any that are left over shine in its sky.
// Each month has an outline and a hue of its own.

const HUES = [204, 256, 176, 146, 334, 110, 42, 28, 12, 354, 284, 224];

/** @param {blocks.Mosaic} block */
export function mosaic({ year, month, stars: earned, rows, caption }) {
  const next = scatter(year * 12 + month);
  const [hue, lean] = [HUES[month - 1], 70 * next() - 35];
  const corners = times(rows + 1, (row) => {
    const down = row / rows;
    const [middle, half] = [200 + lean * (1 - down), 178 * down ** 1.12 * (0.93 + 0.14 * next())];
    return times(row + 1, (n) => [
      middle + (row && half * ((2 * n) / row - 1)) + 9 * next() - 4.5,
      38 + 164 * down + (row < rows ? 9 * next() - 4.5 : 0),
    ]);
  });
  const facets = times(rows, (level) => {
    const row = rows - 1 - level;
    const [above, below] = [corners[row], corners[row + 1]];
    return times(2 * row + 1, (n) => {
      const [k, up] = [n >> 1, level / rows];
      const points = [above[k], below[k + 1], n % 2 ? above[k + 1] : below[k]];
      const light = (row < 3 ? 84 : 46 + 32 * up) + (n < row ? 0 : 10) + 7 * next();
      const aside = Math.abs(n - row);
      const turn = 1000 * ((level + aside) >> 1) + 30 * level + aside; // by layer, each from its foot
      return { points: points.join(" "), colour: `hsl(${hue + 24 * (0.5 - up)} 48% ${light}%)`, turn };
    });
  }).flat();
  facets.sort((one, other) => one.turn - other.turn);
  const sky = times(Math.max(0, earned - facets.length), () => sparkle(400 * next(), 4 + 120 * next() ** 2, 2 + 2.5 * next()));
  const stones = facets.map(
    ({ points, colour }, n) => `<polygon class="${n < earned ? "" : "bare"}" points="${points}" color="${colour}"/>`,
  );
  const rock = [...corners.map((row) => row[0]), ...corners.map((row) => row.at(-1)).reverse()];
  const [x, y] = corners[0][0];
  const markup = `<path class="sparkles" d="${sky.join("")}"/><path class="hills" d="${range(month, 140, 44)}"/>
    <path class="rock" d="M${rock.join(" ")}"/>${stones.join("")}${flag(x, y)}`;
  return element(
    earned < facets.length ? "figure.mosaic" : "figure.mosaic.topped",
    {},
    drawing("0 0 400 200", markup),
    element("figcaption", {}, caption),
  );
}
