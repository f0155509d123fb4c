import { writeFileSync } from 'node:fs';
import { apiDocuments } from './documents';

for (const [path, text] of Object.entries(apiDocuments())) writeFileSync(path, text);
