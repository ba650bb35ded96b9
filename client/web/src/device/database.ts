// The Store of server/internal/offline/store.go, in IndexedDB. The names and keys here are a stored format.

export interface Write {
  code: string;
  at: number;
  entries?: string[];
  shelfWas: string;
  shelf: string;
  drop?: string[];
  dropAll?: boolean;
}

const databaseName = "spades";
const databaseVersion = 1;
/** Has each entry of each log, under [code, index]. */
const logs = "logs";
/** Has the one shelf, under its own name. */
const shelves = "shelf";

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let connection: IDBDatabase | undefined;

async function connect(): Promise<IDBDatabase> {
  const opening = indexedDB.open(databaseName, databaseVersion);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore(logs);
    opening.result.createObjectStore(shelves);
  };
  const database = await resultOf(opening);
  // A later release's page must not wait for this tab.
  database.onversionchange = () => database.close();
  return database;
}

/** Browsers close a connection at will, as when a phone has slept, so one that fails is made again. */
async function begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
  const on = (database: IDBDatabase) => database.transaction([logs, shelves], mode, { durability: "strict" });
  try {
    if (connection) return on(connection);
  } catch {
    connection = undefined;
  }
  connection = await connect();
  return on(connection);
}

const logFrom = (code: string, index: number) => IDBKeyRange.bound([code, index], [code, Number.POSITIVE_INFINITY]);

const shelfIn = async (transaction: IDBTransaction) =>
  (await resultOf<string | undefined>(transaction.objectStore(shelves).get(shelves))) ?? "";

export async function entries(code: string, from: number): Promise<string[]> {
  return resultOf((await begin("readonly")).objectStore(logs).getAll(logFrom(code, from)));
}

export const shelf = async () => shelfIn(await begin("readonly"));

async function isAsExpected(transaction: IDBTransaction, { code, at, entries, shelf, shelfWas }: Write) {
  if (shelf && (await shelfIn(transaction)) !== shelfWas) return false;
  if (!entries) return true;
  // From the last entry that the writer knows, there must be just that one.
  const found = await resultOf(transaction.objectStore(logs).count(logFrom(code, at - 1)));
  return found === Math.min(at, 1);
}

/** Resolves with true once all of it is on disk, and with false if another tab wrote first. */
export async function write(change: Write): Promise<boolean> {
  const transaction = await begin("readwrite");
  if (!(await isAsExpected(transaction, change))) return false;
  const store = transaction.objectStore(logs);
  try {
    for (const [i, entry] of (change.entries ?? []).entries()) store.add(entry, [change.code, change.at + i]);
    for (const code of change.drop ?? []) store.delete(logFrom(code, 0));
    if (change.dropAll) store.clear();
    if (change.shelf) transaction.objectStore(shelves).put(change.shelf, shelves);
  } catch (error) {
    transaction.abort();
    throw error;
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => reject(transaction.error);
  });
}
