// An IndexedDB database as plain JSON, through nothing but the browser's own API.

/** Uses nothing outside itself, so that `page.evaluate` can run it. */
export async function dumpDatabase(name) {
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await answer(indexedDB.open(name));
  const stores = [];
  for (const storeName of database.objectStoreNames) {
    const store = database.transaction(storeName).objectStore(storeName);
    const { keyPath, autoIncrement } = store;
    const indexes = [...store.indexNames].map((name) => {
      const { keyPath, unique, multiEntry } = store.index(name);
      return { name, keyPath, unique, multiEntry };
    });
    const [keys, rows] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    stores.push({
      name: storeName,
      keyPath,
      autoIncrement,
      indexes,
      rows,
      ...(keyPath === null && { keys })
    });
  }
  database.close();
  return JSON.stringify({ name, version: database.version, stores }, function (key, value) {
    const kind = this[key]?.constructor;
    if (kind && ![Object, Array, String, Number, Boolean].includes(kind))
      throw new Error(`JSON cannot hold the ${kind.name} in "${key}".`);
    return value;
  });
}

export function restoreDatabase({ name, version, stores }) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, autoIncrement, indexes, rows, keys } of stores) {
        const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
        for (const { name, keyPath, ...options } of indexes)
          store.createIndex(name, keyPath, options);
        rows.forEach((row, at) => store.add(row, keys?.[at]));
      }
    };
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}
