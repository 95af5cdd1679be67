// The browser's storage. All pages from `file://` share one, so every name starts with the program's.

import { arrive } from "./arrivals.js";

export const PREFIX = "gridsmith/";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;
let hasTold = false;

/** @type {(() => void)[]} */
const closeListeners = [];

/**
 * A browser may close the storage at any time, as when its data is cleared. All may then be gone.
 * @param {() => void} listener
 */
export function onStorageClosed(listener) {
  closeListeners.push(listener);
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`${PREFIX}storage`, 1);
    request.onupgradeneeded = () =>
      ["files", "work"].forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Begins a transaction. If the storage is closed or cannot be opened, the next call opens it anew.
 * @param {"files" | "work"} name
 * @param {IDBTransactionMode} mode
 */
async function begin(name, mode) {
  const connection = (opening ??= open());
  const drop = () => {
    if (opening === connection) opening = undefined;
  };
  try {
    const database = await connection;
    database.onclose = () => {
      drop();
      closeListeners.forEach((listener) => listener());
    };
    return database.transaction(name, mode);
  } catch (error) {
    drop();
    throw error;
  }
}

/**
 * Runs `act` as one transaction. What it gives can be read once that has been committed.
 * @template T
 * @param {"files" | "work"} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} act
 * @returns {Promise<T>}
 */
export async function transact(name, mode, act) {
  // The first try is the one that finds a connection closed.
  const transaction = await begin(name, mode).catch(() => begin(name, mode));
  const result = act(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Says whether the change was stored. The user hears of the first failure after each success.
 * @param {"files" | "work"} name
 * @param {(store: IDBObjectStore) => unknown} act
 */
export async function change(name, act) {
  try {
    await transact(name, "readwrite", (store) => {
      act(store);
      // Without this, a page that is being left would drop the transaction.
      store.transaction.commit();
    });
    hasTold = false;
    return true;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!hasTold) arrive(isFull ? "StorageFull" : "StorageRefused");
    hasTold = true;
    return false;
  }
}

/** @param {string} name */
export function readData(name) {
  return localStorage.getItem(PREFIX + name) ?? undefined;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeData(name, text) {
  localStorage.setItem(PREFIX + name, text);
}
