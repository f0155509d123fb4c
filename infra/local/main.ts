import { serve, StartError } from './serve';

try {
  await serve(process.argv.includes('--dev') ? (await import('./dev')).withHotReload : undefined);
} catch (error) {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
}
