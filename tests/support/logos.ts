// Logos as organisers have them, drawn by the browser.

const svg = (width, height, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
const mark = (ink, dot = ink, words = 'Rosebank') =>
  `<circle cx="150" cy="200" r="50" fill="${dot}"/>` +
  `<text x="220" y="230" font-family="sans-serif" font-weight="bold" font-size="84" fill="${ink}">${words}</text>`;
const HILLS =
  '<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#2a7fd4"/><stop offset="1" stop-color="#fc9"/></linearGradient>' +
  '<rect width="400" height="300" fill="url(#sky)"/><circle cx="300" cy="110" r="40" fill="#fe8"/>' +
  '<path d="M0 300V200q100-90 200 0t200-20v120z" fill="#274"/>';

export const RED = '#c8102e';
export const YELLOW = '#ffcc00';

/** Each has a drawing, the type of its file, and its width in pixels. */
const LOGOS = {
  black: [svg(800, 400, mark('#000')), 'image/png', 800],
  white: [svg(800, 400, mark('#fff')), 'image/png', 800],
  boxed: [
    svg(800, 400, `<path d="M0 0h800v400H0z" fill="#fff"/>${mark('#036', '#e60')}`),
    'image/jpeg',
    800
  ],
  wide: [svg(1900, 400, mark('#0a5', '#0a5', 'Rosebank Savings and Loans')), 'image/png', 3000],
  photo: [svg(400, 300, HILLS), 'image/jpeg', 5000],
  vector: [svg(800, 400, mark(RED, YELLOW)), 'image/svg+xml'],
  blank: [svg(80, 40, ''), 'image/png', 80],
  thin: [svg(900, 10, '<path d="M0 0h900v10H0z"/>'), 'image/png', 900]
};

export async function logoFile(page, name) {
  const [drawing, mimeType, width] = LOGOS[name];
  if (!width) return { name, mimeType, buffer: Buffer.from(drawing) };
  const url = await page.evaluate(
    async ([drawing, mimeType, width]) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
      await image.decode();
      const [, across, down] = /viewBox="0 0 (\d+) (\d+)/.exec(drawing).map(Number);
      const canvas = document.createElement('canvas');
      Object.assign(canvas, { width, height: (width * down) / across });
      canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
      return canvas.toDataURL(mimeType);
    },
    [drawing, mimeType, width]
  );
  return { name, mimeType, buffer: Buffer.from(url.split(',')[1], 'base64') };
}

/** A shown picture's width for each unit of height, and the colour just inside its top edge. */
export const measure = (picture) =>
  picture.evaluate(async (image) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const [red, green, blue, alpha] = pen.getImageData(width / 2, 1, 1, 1).data;
    return { stretch: width / height, hasCard: Math.min(red, green, blue, alpha) > 245 };
  });
