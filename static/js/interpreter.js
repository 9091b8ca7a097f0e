// Runs in the worker, where PyScript takes it for Pyodide. It starts the real Pyodide from what the
// page has downloaded, and tells the page (python.js) of every way in which that can go wrong.

const { port1: page, port2 } = new MessageChannel();
const received = () =>
  new Promise((resolve) => {
    page.onmessage = ({ data }) => resolve(data);
  });
const reportDeath = (cause) => self.postMessage({ died: String(cause?.message ?? cause) });

// PyScript opens a database for a package cache that we do not use, and dies where storage is denied.
const succeed = (result) => {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
};
const emptyStore = { getAllKeys: () => succeed([]), clear: () => succeed() };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
Object.defineProperty(self, "indexedDB", { value: { open: () => succeed(emptyDatabase) } });

// A worker that closes itself raises no event on the page.
const close = self.close.bind(self);
self.close = () => {
  reportDeath("the worker closed itself");
  close();
};

/** Pyodide and micropip ask the network for what the page already has. */
function serveFromPage(downloaded) {
  self.fetch = async (request) =>
    new Response((await downloaded).archives.get(String(request.url ?? request)));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const { wasm } = await downloaded;
    try {
      return { module: wasm, instance: await WebAssembly.instantiate(wasm, imports) };
    } catch (error) {
      // Pyodide would only warn, and then wait for ever.
      reportDeath(error);
      throw error;
    }
  };
}

/** PyScript logs an exception in the start script, and then calls the worker ready. */
function reportExceptions(pyodide) {
  const { runPython } = pyodide;
  pyodide.runPython = (...args) => {
    try {
      return runPython(...args);
    } catch (error) {
      reportDeath(error);
    }
  };
}

export async function loadPyodide(options) {
  self.postMessage({ port: port2 }, [port2]);
  const { files, lock } = await received();
  serveFromPage(received());
  const [real, emscripten] = await Promise.all([import(files.pyodide.url), import(files.emscripten.url)]);
  const pyodide = await real.loadPyodide({
    ...options,
    createPyodideModule: emscripten.default,
    indexURL: new URL(".", files.wasm.url).href,
    stdLibURL: files.stdlib.url,
    packageBaseUrl: new URL(".", files.micropip.url).href,
    lockFileContents: lock,
  });
  pyodide._api.on_fatal = reportDeath;
  // PyScript writes its Python as source into the working folder. Our library has it compiled.
  pyodide.runPython("import sys; sys.path.remove('')");
  reportExceptions(pyodide);
  self.postMessage({ started: true });
  return pyodide;
}
