/** The games in progress, and the names being typed, that the device has stored. */
export const unfinishedGames = (page) =>
  page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'thrifty-unfinished')) return [];
    const database = await answer(indexedDB.open('thrifty-unfinished'));
    const rows = await answer(database.transaction('games').objectStore('games').getAll());
    database.close();
    return rows.map(({ unfinished }) => unfinished);
  });
