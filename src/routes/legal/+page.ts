// It shows only what is stored on the device, so there is nothing to prerender.
export const ssr = false;
