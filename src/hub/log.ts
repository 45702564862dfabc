export type Log = (event: string, details?: Record<string, unknown>) => void;

/** One JSON line for each event. No token, name or replay goes in. */
export const logToStdout: Log = (event, details) =>
  console.log(JSON.stringify({ time: new Date().toISOString(), event, ...details }));
