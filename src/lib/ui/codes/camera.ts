import { QRCamera, QRCanvas } from 'qr/dom.js';
import { problem, type Problem } from '$lib/core/errors/error';

const PROBLEMS: Record<string, Problem> = {
  NotAllowedError: problem('camera.refused'),
  NotFoundError: problem('camera.missing'),
  NotReadableError: problem('camera.busy'),
  InsecureError: problem('camera.insecure')
};

export interface Camera {
  /** The QR code that is anywhere in the picture now. Throws once the camera has been lost. */
  look: () => Promise<string | null>;
}

export const cameraProblem = (error: unknown): Problem =>
  PROBLEMS[(error as Error).name] ?? problem('camera.failed');

/** Films into `video` until `signal` aborts. */
export async function openCamera(
  video: HTMLVideoElement,
  facesUser: boolean,
  signal: AbortSignal
): Promise<Camera> {
  if (!navigator.mediaDevices) throw new DOMException('', 'InsecureError');
  const facingMode = facesUser ? 'user' : 'environment';
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode, width: { ideal: 1280 }, height: { ideal: 720 } }
  });
  if (signal.aborted) {
    for (const track of stream.getTracks()) track.stop();
    throw new DOMException('', 'AbortError');
  }
  const camera = new QRCamera(video, stream);
  signal.addEventListener('abort', () => camera.stop());
  const reader = new QRCanvas({}, { cropToSquare: false });

  async function look(): Promise<string | null> {
    if (!stream.active) throw new DOMException('', 'NotFoundError');
    const code = await camera.readFrame(reader, true);
    return typeof code === 'string' ? code : null;
  }
  return { look };
}
