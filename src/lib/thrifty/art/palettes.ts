import { CATEGORIES, type Category } from '$lib/thrifty/rules/constants';

export type GearColours = Record<Category, string>;

const palette = (...colours: string[]): GearColours =>
  Object.fromEntries(CATEGORIES.map((category, at) => [category, colours[at]])) as GearColours;

/** The other two are for people who confuse red with green, or blue with yellow. */
export const GEAR_PALETTES = {
  standard: palette('#ff5468', '#19d9cb', '#ffd23c', '#bd7bff', '#62e85a'),
  redGreen: palette('#f07f1e', '#6ec6ff', '#fff04d', '#8a7dff', '#eef2f8'),
  blueYellow: palette('#ff4d4d', '#19d9cb', '#f5f5f5', '#ffa8d4', '#8c98a8')
};
