// Shows one sentence in a browser that is too old for the page. So its own syntax is very old.

// These two came with Chrome 85 and iOS 14.5.
if (!("replaceAll" in String.prototype && "WeakRef" in window)) {
  document.documentElement.className = "too-old";
}
