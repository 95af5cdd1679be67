// Unsaved work. Each copy of the page keeps it under its own id, and holds a lock of that name,
// which the browser frees however the page ends. The next copy to start inherits what has no owner.

import { PREFIX, change, onStorageClosed, transact } from "./storage.js";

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
/** @type {Map<string, string>} For restored work's name, the inherited record that it came from. */
const formerNames = new Map();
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

function keepAllAgain() {
  kept.forEach((record, name) => keepWork(name, record));
}

export async function inheritWork() {
  takings?.addEventListener("message", ({ data }) => data === ID && keepAllAgain());
  onStorageClosed(keepAllAgain);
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
 * Says that an inherited record's work will be kept under `name`, which then takes its place.
 * @param {string} formerName
 * @param {string} name
 */
export function renameWork(formerName, name) {
  formerNames.set(name, formerName);
}

/**
 * @param {IDBObjectStore} store
 * @param {string} name
 */
function deleteFormerRecord(store, name) {
  const formerName = formerNames.get(name);
  if (formerName) store.delete([ID, formerName]);
}

/**
 * @param {string} name
 * @param {string} record
 */
export async function keepWork(name, record) {
  const entry = { record, hasFailed: unstored.get(name)?.hasFailed ?? false };
  kept.set(name, record);
  unstored.set(name, entry);
  entry.hasFailed = !(await change("work", (store) => {
    store.put(record, [ID, name]);
    deleteFormerRecord(store, name);
  }));
  if (unstored.get(name) !== entry) return;
  if (entry.hasFailed) setTimeout(() => unstored.get(name) === entry && keepWork(name, record), 5000);
  else unstored.delete(name);
}

/** @param {string} name */
export function forgetWork(name) {
  // A renamed record is the only copy of its work until the new one is stored, and goes with that.
  if ([...formerNames.values()].includes(name)) return;
  kept.delete(name);
  unstored.delete(name);
  transact("work", "readwrite", (store) => {
    store.delete([ID, name]);
    deleteFormerRecord(store, name);
    store.transaction.commit();
  }).catch(() => {});
}

export function warnBeforeLosingWork() {
  addEventListener("beforeunload", (event) => {
    if ([...unstored.values()].some(({ record, hasFailed }) => hasFailed || record.length > QUICKLY_STORED))
      event.preventDefault();
  });
}
