// What the server sends. The Go types of the same names say what each part means.

/**
 * @typedef {{character: string, path: string[]}} Address
 * @typedef {{id: string, name: string}} Choice
 * @typedef {{area: string, subject: string, name?: string}} Place
 * @typedef {{heading?: string, text?: string, items?: string[], choices?: Choice[]}} Paragraph
 * @typedef {{label: string, action: string, at: Address, text: string}} Offer
 * @typedef {{name: string, data: string}} Attachment a file, in base 64
 *
 * @typedef {object} Key
 * @property {string} name
 * @property {string} label
 * @property {string} [help]
 * @property {boolean} [needed]
 * @property {boolean} [rare]
 * @property {string} [type]
 * @property {string} [low]
 * @property {string} [high]
 * @property {string} [unit]
 * @property {string} [default]
 * @property {Choice[]} [choices]
 * @property {Key[]} [keys]
 * @property {Key} [entry]
 * @property {Key} [item]
 * @property {string} [one]
 * @property {Choice[]} [names]
 * @property {boolean} [every]
 * @property {boolean} [by_range]
 * @property {string} [heads]
 * @property {Record<string, Key>} [kinds]
 * @property {Choice[]} [sets]
 *
 * @typedef {object} Field
 * @property {string} key
 * @property {string} kind
 * @property {string} [text]
 * @property {Field[]} [items]
 * @property {string} [means]
 * @property {string} [place]
 * @property {string} [ours]
 * @property {boolean} [added]
 * @property {{name: string, value: Field}[]} [lacks]
 * @property {Record<string, string>} [usual]
 * @property {string} [result]
 * @property {boolean} [unknown]
 *
 * @typedef {Address & {key: Key, field: Field | null, offered?: Record<string, Choice[]>}} Form
 * @typedef {{file: string, line: number, text: string, message: string, hint: string, warning: boolean,
 *   at?: Address, place?: Place, above?: boolean}} Problem
 * @typedef {{id: string, name: string, group?: string, note?: string, mark?: string, failed?: boolean}} Subject
 * @typedef {{id: string, name: string, file: string, web?: string, deck?: boolean, gm?: boolean, built?: boolean}} Listed
 * @typedef {{head: string, parts: {markup?: string, kept?: number}[]}} Picture
 * @typedef {{id: string, stale: boolean, pages: {code: string, width: number, height: number}[]}} Shown
 *
 * @typedef {object} View
 * @property {string} version
 * @property {"start" | "edit" | "watch"} mode
 * @property {string} folder
 * @property {string} title
 * @property {boolean} [building]
 * @property {Subject[]} areas
 * @property {Subject[]} subjects
 * @property {string} area
 * @property {string} subject
 * @property {Form[]} forms
 * @property {{file: string, text: string}} [text]
 * @property {string} [linked]
 * @property {{file: string, fixed?: boolean, overridden?: Record<string, string>}} [source]
 * @property {string[]} [lacking]
 * @property {{file: string, yours: string[] | null, theirs: string[] | null}[]} [overwrites]
 * @property {boolean} [unsettled]
 * @property {string} [unit]
 * @property {boolean} [held] set by the page, if its forms are those of an earlier view
 * @property {Choice[]} games
 * @property {Listed[]} documents
 * @property {Shown} shown
 * @property {Problem[]} problems
 * @property {number} more
 * @property {{folder: string, exactly: boolean, recent: {folder: string, title: string}[]}} [start]
 *
 * @typedef {object} Aside
 * @property {Paragraph[]} report
 * @property {number} [full]
 * @property {{players: number, decks: boolean, gear: boolean}} [order]
 * @property {boolean} [printed]
 * @property {Problem[]} [problems]
 * @property {Choice[]} [foes]
 *
 * @typedef {object} Request
 * @property {string} [folder]
 * @property {string} [version]
 * @property {Address} [at]
 * @property {string} [name]
 * @property {string} [text]
 * @property {Omit<Field, "key">} [value]
 * @property {Attachment} [file]
 * @property {Record<number, string>} [in_sight]
 * @property {boolean} [sure]
 * @property {boolean} [later]
 * @property {number} [step]
 * @property {Record<string, string>} [fields]
 *
 * @typedef {object} Reply
 * @property {View} view
 * @property {Record<string, Picture>} [pictures]
 * @property {boolean} [stale]
 * @property {Problem[]} problems
 * @property {string} [notice]
 * @property {number} [step]
 * @property {Offer[]} [offers]
 * @property {Address} [focus]
 * @property {Paragraph[]} [report]
 * @property {Attachment} [download]
 */

export {};
