/**
 * A sheet as it arrives from game/ui/blocks.py, which says what each field means.
 *
 * @typedef {{label: string, action: string, style: "plain" | "primary" | "danger"}} Button
 * @typedef {{type: "Heading", text: string}} Heading
 * @typedef {{type: "Text", text: string, style: string}} Text
 * @typedef {{type: "Hyperlink", label: string, url: string}} Hyperlink
 * @typedef {{label: string, action: string, icon: string, detail: string, marks: boolean[],
 *   language: string, current: boolean, badge: string}} Item
 * @typedef {{type: "Menu", items: Item[]}} Menu
 * @typedef {{type: "Switch", label: string, action: string, on: boolean, detail: string}} Switch
 * @typedef {{type: "Choice", label: string, options: Button[], chosen: number,
 *   enabled: boolean, quiet: boolean}} Choice
 * @typedef {{type: "Field", name: string, label: string, value: string, numeric: boolean,
 *   error: string, optional: boolean}} Field
 * @typedef {{type: "Figures", figures: {label: string, value: string}[]}} Figures
 * @typedef {{cells: string[], button: Button | null, marked: boolean}} Row
 * @typedef {{type: "Grid", caption: string, columns: string[], rows: Row[]}} Grid
 * @typedef {{rows: string[][], title: string, caption: string, scenery: string,
 *   names: Record<string, string>}} Example
 * @typedef {{type: "Examples", examples: Example[]}} Examples
 * @typedef {{type: "Chart", caption: string, summary: string,
 *   bars: {value: number, won: boolean}[], top: number, key: string[]}} Chart
 * @typedef {{at: number, value: number}} Point
 * @typedef {{type: "Curve", caption: string, summary: string, points: Point[],
 *   pins: {badge: string, at: number, point: Point}[], top: number, ends: string[]}} Curve
 * @typedef {"" | "played" | "won"} Pip
 * @typedef {{number: number, label: string, action: string | null, pips: Pip[],
 *   today: boolean}} Day
 * @typedef {{label: string, action: string | null}} Step
 * @typedef {{type: "Calendar", title: string, weekdays: string[], first_column: number,
 *   days: Day[], earlier: Step, later: Step, key: string[]}} Calendar
 * @typedef {{title: string, picture: string, button: Button, blocks: Block[]}} Tile
 * @typedef {{type: "Tiles", tiles: Tile[]}} Tiles
 * @typedef {Heading | Text | Hyperlink | Menu | Switch | Choice | Field | Figures | Grid
 *   | Examples | Chart | Curve | Calendar | Tiles} Block
 * @typedef {{name: string, title: string, blocks: Block[], buttons: Button[], back: string | null,
 *   picture: string, backLabel: string, closeLabel: string}} Sheet
 */

export {};
