# A Python that is started by its path passes no shim, but it reads the .pth files among its packages.
for our_site in .venv/lib/python3*/site-packages venv/lib/python3*/site-packages "$HOME"/.local/lib/python3*/site-packages; do
  [ -d "$our_site" ] && cp "$our_scripts/python/ai-al-gaib.pth" "$our_site" 2>/dev/null
done
