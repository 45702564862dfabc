import type { Ranks } from './mode-rules';

export interface Rank {
  grade: string;
  title: string;
  stars: number;
  /** The next grade, or a star when there is no higher grade. Null once all is won. */
  next: { grade: string | null; points: number } | null;
}

export function rankOf({ grades, stars }: Ranks, score: number): Rank {
  const place = grades.findIndex(({ from }) => score >= from);
  const earned = stars.filter((from) => score >= from).length;
  const { grade, title } = grades[place];
  let next: Rank['next'] = null;
  if (place > 0) next = { grade: grades[place - 1].grade, points: grades[place - 1].from - score };
  else if (earned < stars.length) next = { grade: null, points: stars[earned] - score };
  return { grade, title, stars: earned, next };
}
