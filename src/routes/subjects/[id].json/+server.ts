import { error, json } from '@sveltejs/kit';
import { SUBJECTS } from '$lib/thrifty/subjects/all';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () => Object.keys(SUBJECTS).map((id) => ({ id }));

export const GET: RequestHandler = ({ params }) =>
  json(SUBJECTS[params.id as keyof typeof SUBJECTS] ?? error(404));
