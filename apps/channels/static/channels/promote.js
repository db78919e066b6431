// The typed time goes into the page's address and into its links to itself. So it outlasts paging,
// another release or channel, a reload and Back, after which an empty field would promote at once.

const time = document.querySelector("#promotion [name=at]");

function withTime(address) {
  const url = new URL(address);
  if (time.value) url.searchParams.set("at", time.value);
  else url.searchParams.delete("at");
  return url;
}

function keepTime() {
  history.replaceState(null, "", withTime(location.href));
  document.querySelector("#choice [name=at]").value = time.value;
  for (const link of document.querySelectorAll("#choice a, [aria-label=Pages] a")) {
    link.href = withTime(link.href);
  }
}

if (time) {
  time.addEventListener("input", keepTime);
  keepTime();
}
