import { test } from '@playwright/test';
import { doMainJob } from './mainJob';

test('write Korean, compare six cuts, move top-p, and share it all', ({ page, baseURL }) =>
  doMainJob(page, baseURL));
