export const PHONE = { width: 390, height: 844 };

/** One tab of one browser, with a new profile. Nothing here waits for an element or tries again. */
export interface Driver {
  version: string;
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Calls `script` in the page. It is sent as text, so it can use only its arguments. */
  run<Result>(script: (...args) => Result, ...args): Promise<Result>;
  click(xpath: string): Promise<void>;
  /** Types over what the field holds. */
  type(xpath: string, text: string): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}
