import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { parseAccept } from 'hono/utils/accept';
import { getMimeType } from 'hono/utils/mime';

/** The best first. Brotli's last level would save 2% more, and take over twice as long. */
const ENCODERS = {
  br: (bytes: Buffer) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION })
};
type Encoding = keyof typeof ENCODERS;

const COMPRESSIBLE = /^text\/|json|xml/;
/** By encoding and content, so that a process compresses each file once, however many ask at once. */
const compressed = new Map<string, Promise<Buffer>>();

/** One file of the site, held in memory. */
export class SiteFile {
  readonly type: string;
  /** It is weak, because it stands for the file in every encoding. */
  readonly etag: string;

  constructor(
    path: string,
    private readonly bytes: Buffer
  ) {
    this.type = getMimeType(path) ?? 'application/octet-stream';
    this.etag = `W/"${createHash('sha256').update(bytes).digest('base64url')}"`;
  }

  /** The smallest form of the file that an `Accept-Encoding` header allows. */
  async bodyFor(acceptEncoding = ''): Promise<{ body: Buffer; encoding?: Encoding }> {
    const accepted = parseAccept(acceptEncoding.toLowerCase()).filter(({ q }) => q > 0);
    const encoding = (Object.keys(ENCODERS) as Encoding[]).find((name) =>
      accepted.some(({ type }) => type === name)
    );
    if (!encoding || !COMPRESSIBLE.test(this.type)) return { body: this.bytes };

    const key = encoding + this.etag;
    const body = compressed.get(key) ?? ENCODERS[encoding](this.bytes);
    compressed.set(key, body);
    // The plain file is still a right answer.
    return body.then(
      (body) => ({ body, encoding }),
      () => ({ body: this.bytes })
    );
  }
}
