// Talks to the server.
/** @import {Attachment, Place, Reply, Request} from "./types.js" */

/** The server has stopped, or has been started again with a secret that this page lacks. */
export class Unreachable extends Error {
  /** @param {"stopped" | "locked"} why */
  constructor(why) {
    super(why);
    this.why = why;
  }
}

let ownSecret = "";

/**
 * Takes the run's secret out of the address, and reports whether it was there. It is stored for this port alone,
 * so a tab left from an earlier run carries on as soon as the new address has been opened in any other.
 */
export function takeSecret() {
  const secret = location.hash.match(/^#key=(\w+)$/)?.[1];
  if (!secret) return false;
  history.replaceState(null, "", "/");
  try {
    localStorage.setItem("secret", secret);
  } catch {
    ownSecret = secret;
  }
  return true;
}

function secret() {
  try {
    return ownSecret || localStorage.getItem("secret");
  } catch {
    return "";
  }
}

/** @param {string} name @param {Record<string, string>} query @param {Request} [request] @param {AbortSignal} [signal] */
async function ask(name, query, request, signal) {
  const response = await fetch(`/api/${name}?${new URLSearchParams(query)}`, {
    method: request ? "POST" : "GET", headers: { Authorization: `Bearer ${secret()}` }, body: request && JSON.stringify(request),
    signal,
  }).catch(() => null);
  if (response?.status === 401) throw new Unreachable("locked");
  const text = await response?.text().catch(() => undefined);
  if (!response || text === undefined) throw new Unreachable("stopped");
  if (!response.ok) throw new Error(text);
  return text;
}

/** @template T @param {string} name @param {Record<string, string>} query @param {AbortSignal} [signal] @returns {Promise<T>} */
export const get = async (name, query = {}, signal) => JSON.parse(await ask(name, query, undefined, signal));

/** @param {string} action @param {Place & {document: string}} at @param {Request} request @returns {Promise<Reply>} */
export const post = async (action, at, request) => JSON.parse(await ask(action, at, request));

/**
 * @param {File} file
 * @param {number} most MiB, as the server has it; a film dropped by mistake is not worth reading first
 * @returns {Promise<Attachment>}
 */
export function attachmentOf(file, most = 20) {
  return new Promise((resolve, reject) => {
    if (file.size > most * 2 ** 20) return reject(new Error(`A file can be at most ${most} MiB.`));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

/** Hands a file to the browser's downloads. @param {Attachment} file */
export function save(file) {
  const text = atob(file.data), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const href = URL.createObjectURL(new Blob([bytes], { type: file.name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
