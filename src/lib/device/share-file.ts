/**
 * Chromium shares only listed types, such as text, CSV and pictures. It refuses JSON, and does so
 * after `canShare` has said yes.
 */
function shareable(file: File): File {
  if (!file.name.endsWith('.json')) return file;
  return new File([file], file.name.replace(/\.json$/, '.txt'), { type: 'text/plain' });
}

/** On a phone or tablet a file goes through the share sheet; elsewhere it is a download. */
export function canShare(file: File): boolean {
  return (
    matchMedia('(pointer: coarse)').matches &&
    (navigator.canShare?.({ files: [shareable(file)] }) ?? false)
  );
}

/**
 * Hands a file to the user, and resolves to whether they took it. Call it straight from a tap:
 * a share sheet needs one, and a download would trap an installed iOS app. Only a sheet takes `text`.
 */
export async function shareFile(file: File, text?: string): Promise<boolean> {
  if (canShare(file)) {
    try {
      await navigator.share({ files: [shareable(file)], ...(text && { text }) });
      return true;
    } catch (error) {
      // The second means that the sheet is still open from an earlier tap.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return false;
    }
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
