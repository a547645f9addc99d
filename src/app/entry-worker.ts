/** The service worker: the listeners that modules add in their `web/worker.ts`. */
import.meta.glob('../modules/*/web/worker.ts', { eager: true });
