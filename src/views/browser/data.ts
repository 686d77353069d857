import type { PageData } from '../page-data.js';

export const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
