// Makes pipes pass for a terminal, since Node has no pseudo-terminal. The byte 0x12 makes it shrink.
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24, getColorDepth: () => 4 });
Object.assign(process.stdin, {
  isTTY: true,
  setRawMode(isRaw) {
    process.stderr.write(`raw:${isRaw}\n`);
    if (isRaw) this.on("data", (keys) => keys.includes("\x12") && shrink());
    return this;
  },
});

function shrink() {
  Object.assign(process.stdout, { columns: 40, rows: Number(process.env.SHRUNK_ROWS ?? 12) }).emit("resize");
}
