/**
 * A sheet as it arrives from game/ui/blocks.py, which says what each field means.
 *
 * @typedef {{type: "Button", label: string, action: string, style: string}} Button
 * @typedef {{type: "Heading", text: string}} Heading
 * @typedef {{type: "Text", text: string, style: string}} Text
 * @typedef {{type: "Hyperlink", label: string, url: string}} Hyperlink
 * @typedef {{label: string, action: string, icon: string, detail: string,
 *   language: string, current: boolean}} Item
 * @typedef {{type: "Menu", items: Item[], across: boolean}} Menu
 * @typedef {{type: "Gallery", items: Item[]}} Gallery
 * @typedef {{type: "Switch", label: string, action: string, on: boolean, detail: string}} Switch
 * @typedef {{type: "Choice", label: string, options: Button[], chosen: number,
 *   enabled: boolean, quiet: boolean, tabs: boolean}} Choice
 * @typedef {{type: "Field", name: string, label: string, value: string, numeric: boolean,
 *   error: string}} Field
 * @typedef {{type: "Figures", figures: {label: string, value: string}[]}} Figures
 * @typedef {{cells: string[], button: Button | null, marked: boolean}} Row
 * @typedef {{type: "Grid", caption: string, columns: string[], rows: Row[]}} Grid
 * @typedef {{rows: string[][], title: string, caption: string,
 *   names: Record<string, string>}} Example
 * @typedef {{type: "Examples", examples: Example[]}} Examples
 * @typedef {{label: string, value: string, spoken: string, shares: number[]}} Gauge
 * @typedef {{type: "Gauges", gauges: Gauge[], key: {label: string, value: string}[]}} Gauges
 * @typedef {{label: string, action: string | null}} Step
 * @typedef {{label: string, spoken: string, action: string | null, stars: number, state: string,
 *   current: boolean, share: number}} Cell
 * @typedef {{type: "Cells", cells: Cell[], columns: number, headings: string[],
 *   first_column: number, route: boolean}} Cells
 * @typedef {{type: "Stepper", title: string, earlier: Step, later: Step}} Stepper
 * @typedef {{label: string, detail: string, spoken: string, marks: boolean[], reached: boolean,
 *   current: boolean}} Camp
 * @typedef {{type: "Climb", camps: Camp[], day: number}} Climb
 * @typedef {{type: "Goals", labels: string[], marks: boolean[]}} Goals
 * @typedef {{type: "Mosaic", year: number, month: number, stars: number, rows: number,
 *   caption: string}} Mosaic
 * @typedef {{type: "Group", blocks: Block[]}} Group
 * @typedef {Button | Gallery | Cells | Stepper | Climb | Goals | Mosaic | Group
 *   | Heading | Text | Hyperlink | Menu | Switch | Choice | Field | Figures | Grid
 *   | Examples | Gauges} Block
 * @typedef {{name: string, title: string, blocks: Block[], buttons: Button[], back: string | null,
 *   picture: string, toast: string, returned: boolean, over_home: boolean, layout: string,
 *   backLabel: string, closeLabel: string}} Sheet
 */

export {};
