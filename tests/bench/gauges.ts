/** Calls the protocol on a worker, to which Playwright gives no session of its own. */
async function attach(session, targetId) {
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  let calls = 0;
  return {
    detach: () => session.send('Target.detachFromTarget', { sessionId }),
    send: (method, params = {}) =>
      new Promise((resolve, reject) => {
        const id = ++calls;
        const hear = (news) => {
          const answer = JSON.parse(news.message);
          if (news.sessionId !== sessionId || answer.id !== id) return;
          session.off('Target.receivedMessageFromTarget', hear);
          if (answer.error) reject(new Error(answer.error.message));
          else resolve(answer.result);
        };
        session.on('Target.receivedMessageFromTarget', hear);
        const message = JSON.stringify({ id, method, params });
        session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
      })
  };
}

/** Live objects of a class, whether or not they are in the document. */
async function countOf(target, name) {
  const objectGroup = 'gauges';
  const { result } = await target.send('Runtime.evaluate', {
    expression: `${name}.prototype`,
    objectGroup
  });
  const { objects } = await target.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
    objectGroup
  });
  await target.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(/\d+/.exec(objects.description)[0]);
}

async function heapKbOf(target) {
  // The first collection frees the wrappers, and the second what they held.
  for (let pass = 0; pass < 2; pass++) await target.send('HeapProfiler.collectGarbage');
  return Math.round((await target.send('Runtime.getHeapUsage')).usedSize / 1000);
}

/** What a page and its workers hold after a forced collection. */
export async function readGauges(page) {
  const session = await page.context().newCDPSession(page);
  const { targetInfos } = await session.send('Target.getTargets');
  let [workerHeapKb, canvases] = [0, 0];
  for (const { targetId } of targetInfos.filter(({ type }) => type === 'worker')) {
    const worker = await attach(session, targetId);
    workerHeapKb += await heapKbOf(worker);
    canvases += await countOf(worker, 'OffscreenCanvas');
    await worker.detach();
  }
  const pageHeapKb = await heapKbOf(session);
  for (const name of ['HTMLCanvasElement', 'OffscreenCanvas'])
    canvases += await countOf(session, name);
  // A ZIP and a bundle are held in buffers, which lie outside the heap.
  const { backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.send('Performance.enable');
  const { metrics } = await session.send('Performance.getMetrics');
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
  await session.detach();
  return {
    pageHeapKb,
    workerHeapKb,
    buffersKb: Math.round(backingStorageSize / 1000),
    nodes: metric('Nodes'),
    listeners: metric('JSEventListeners'),
    workers: metric('WorkerGlobalScopes'),
    canvases,
    audioNodes: metric('AudioHandlers')
  };
}
