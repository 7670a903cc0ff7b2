// The names that the page's scripts share, or that TypeScript's own libraries lack.

/** What web/builder/shell.py tells the page about this build. Paths are from the site's root. */
interface Plan {
  version: string;
  app: string;
  runtime: string;
  /** The large files, with their uncompressed sizes; and those of them that are requested first. */
  sizes: Record<string, number>;
  firstWave: string[];
  /** By its tag: each language's own name, and the words of the loading screen. */
  languages: Record<string, Record<Problem | "name" | "loading" | "opening" | "retry", string>>;
  firstDays: Record<string, number>;
}

/** What it tells the service worker: every file but index.html, with its integrity hash. */
declare const RELEASE: { version: string; runtime: string; files: Record<string, string> };

type Problem = "browser" | "file" | "download" | "stalled" | "start";

/** Made by web/shell/loading.js for the loader. */
interface LoadingScreen {
  plan: Plan;
  language: string;
  responses: Record<string, Promise<Response>>;
  /** Bytes have come. If no more do, and `arrived` is not called, the download has stalled. */
  progress(share: number): void;
  arrived(): void;
  explain(problem: Problem | null, detail?: string): void;
  retry(): void;
  close(): void;
}

/** What web/page/snapshot.js asks of its worker. */
interface SnapshotOrder {
  plan: Plan;
  device: Partial<Navigator>;
  cache: string;
  address: string;
  stamp: string;
}

interface Pyodide {
  FS: PyodideFiles;
  _api: { loadDynlib(path: string): Promise<void> };
  canvas: { setCanvas2D(canvas: HTMLCanvasElement): void };
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  pyimport(name: string): any;
  runPython(code: string): any;
}

interface PythonBuffer {
  getBuffer(type: "i32"): { data: Int32Array; release(): void };
}

interface PyodideFiles {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void;
}

interface BeforeInstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

interface WindowEventMap {
  beforeinstallprompt: BeforeInstallPromptEvent;
}

interface Window {
  loadingScreen: LoadingScreen;
  /** For tests and benchmarks. */
  pyodide: Pyodide;
}
