// Unsaved work. Each copy of the page keeps it under its own id, and holds a lock of that name,
// which the browser frees however the page ends. The next copy to start inherits what has no owner.

import { PREFIX, change, transact } from "./storage.js";

const ID = PREFIX + crypto.getRandomValues(new Uint32Array(3)).join("-");
/** The lock of a page that is being reloaded may outlast it for a moment. */
const HANDOVER_MILLISECONDS = 400;
/** Characters that are stored in the time that a closing page is given. */
const QUICKLY_STORED = 1_000_000;

/** @type {[string, string][]} Names and records. */
const inherited = [];
/** @type {Map<string, { record: string, hasFailed: boolean }>} What is not in storage yet. */
const unstored = new Map();

/** @type {Map<string, string>} All of this copy's work, by name. */
const kept = new Map();
/** @type {Set<string>} Inherited records that go once their work is stored under its new name. */
const replaced = new Set();
/** Tells a copy that another has taken its work for an ended one's. */
const takings = "document" in globalThis ? new BroadcastChannel(`${PREFIX}takings`) : undefined;

/** Whoever last had this tab, or the tab that this one is a duplicate of. */
function predecessor() {
  const before = sessionStorage.getItem(`${PREFIX}copy`);
  sessionStorage.setItem(`${PREFIX}copy`, ID);
  return before;
}

/**
 * Moves an ended copy's records under this copy's id, in one step.
 * @param {string} owner
 */
async function takeOver(owner) {
  /** @type {[string, string][]} */
  const taken = [];
  await transact("work", "readwrite", (store) => {
    const request = store.openCursor(IDBKeyRange.bound([owner], [owner, []]));
    request.onsuccess = () => {
      if (!request.result) return;
      const name = `inherited ${String(inherited.length + taken.length).padStart(6)}`;
      taken.push([name, request.result.value]);
      store.put(request.result.value, [ID, name]);
      request.result.delete();
      request.result.continue();
    };
  });
  inherited.push(...taken);
  takings?.postMessage(owner);
}

export async function inheritWork() {
  takings?.addEventListener(
    "message",
    ({ data }) => data === ID && kept.forEach((record, name) => keepWork(name, record)),
  );
  try {
    // Only a secure page has locks. Elsewhere a living copy's work is taken too, and it stores it again.
    const locks = /** @type {LockManager | undefined} */ (navigator.locks);
    await new Promise(
      (resolve, reject) =>
        locks?.request(ID, () => new Promise(() => resolve(0))).catch(reject) ?? resolve(0),
    );
    const before = predecessor();
    const keys = (await transact("work", "readonly", (store) => store.getAllKeys())).result;
    for (const owner of new Set(keys.map((key) => /** @type {string[]} */ (key)[0]))) {
      const wait =
        owner === before ? { signal: AbortSignal.timeout(HANDOVER_MILLISECONDS) } : { ifAvailable: true };
      await (locks?.request(owner, wait, (lock) => lock && takeOver(owner)).catch(() => {}) ??
        takeOver(owner));
    }
  } catch {
    // Storage that is refused holds nothing, and the first write tells the user.
  }
}

/** Each name, followed by its record. */
export function takeInherited() {
  return inherited.splice(0).flat();
}

/**
 * @param {string} name
 * @param {string} record
 */
export async function keepWork(name, record) {
  const entry = { record, hasFailed: unstored.get(name)?.hasFailed ?? false };
  kept.set(name, record);
  unstored.set(name, entry);
  entry.hasFailed = !(await change("work", (store) => store.put(record, [ID, name])));
  if (unstored.get(name) !== entry) return;
  if (entry.hasFailed) setTimeout(() => unstored.get(name) === entry && keepWork(name, record), 5000);
  else unstored.delete(name);
  removeReplaced();
}

/** @param {string} name */
export function forgetWork(name) {
  kept.delete(name);
  unstored.delete(name);
  if (name.startsWith("inherited")) replaced.add(name);
  else remove(name);
  removeReplaced();
}

function removeReplaced() {
  if (unstored.size > 0) return;
  replaced.forEach(remove);
  replaced.clear();
}

/** @param {string} name */
function remove(name) {
  transact("work", "readwrite", (store) => {
    store.delete([ID, name]);
    store.transaction.commit();
  }).catch(() => {});
}

export function warnBeforeLosingWork() {
  addEventListener("beforeunload", (event) => {
    if ([...unstored.values()].some(({ record, hasFailed }) => hasFailed || record.length > QUICKLY_STORED))
      event.preventDefault();
  });
}
