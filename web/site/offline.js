// The service worker: installing it, and changing over to a new version of the site.

/** @param {(update: () => void) => void} offer Called when a new version arrives during the visit. */
export async function workOffline(offer) {
  const { serviceWorker } = navigator;
  const hadOne = Boolean(serviceWorker.controller);
  // A page must not go on with the files of another version. Whatever it was doing is in storage.
  serviceWorker.addEventListener("controllerchange", () => hadOne && location.reload());
  const registration = await serviceWorker.register("service-worker.js");
  registration.waiting?.postMessage("take over");
  const watch = () => {
    const next = registration.installing;
    next?.addEventListener("statechange", () => hadOne && next.state === "installed" && offer(() => next.postMessage("take over")));
  };
  registration.addEventListener("updatefound", watch);
  watch();
  await registration.update();
}
