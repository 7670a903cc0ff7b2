/**
 * A sheet as it arrives from game/blocks.py, which says what each field means.
 *
 * @typedef {{label: string, action: string, style: "plain" | "primary" | "danger"}} Button
 * @typedef {{type: "Heading", text: string}} Heading
 * @typedef {{type: "Text", text: string, style: "body" | "lead" | "note" | "error"}} Text
 * @typedef {{type: "Hyperlink", label: string, url: string}} Hyperlink
 * @typedef {{label: string, action: string, icon: string, detail: string}} Item
 * @typedef {{type: "Menu", items: Item[]}} Menu
 * @typedef {{type: "Switch", label: string, action: string, on: boolean, detail: string}} Switch
 * @typedef {{type: "Choice", label: string, options: Button[], chosen: number,
 *   enabled: boolean}} Choice
 * @typedef {{type: "Field", name: string, label: string, value: string, numeric: boolean,
 *   error: string, optional: boolean}} Field
 * @typedef {{type: "Figures", figures: {label: string, value: string}[]}} Figures
 * @typedef {{cells: string[], button: Button | null, marked: boolean}} Row
 * @typedef {{type: "Grid", caption: string, columns: string[], rows: Row[]}} Grid
 * @typedef {{rows: string[][], title: string, caption: string}} Example
 * @typedef {{type: "Examples", examples: Example[]}} Examples
 * @typedef {{type: "Chart", caption: string, summary: string,
 *   bars: {value: number, won: boolean}[], top: number}} Chart
 * @typedef {{number: number, label: string, action: string, result: "" | "played" | "won",
 *   today: boolean}} Day
 * @typedef {{type: "Calendar", title: string, first_weekday: number, days: Day[],
 *   earlier: string, later: string}} Calendar
 * @typedef {{title: string, picture: string, tagline: string, facts: string[], action: string,
 *   extra: Button, current: boolean}} Tile
 * @typedef {{type: "Tiles", tiles: Tile[]}} Tiles
 * @typedef {Heading | Text | Hyperlink | Menu | Switch | Choice | Field | Figures | Grid
 *   | Examples | Chart | Calendar | Tiles} Block
 * @typedef {{name: string, title: string, blocks: Block[], buttons: Button[], back: string,
 *   picture: string}} Sheet
 */

export {};
