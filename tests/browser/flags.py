"""How the tests start chromium."""

# This replaces Playwright's own list. The first two lines keep chromium off the network and its
# pages prompt. The rest draw its toolbar, which would double the cost of each new window.
UNUSED = (
    "--disable-features=MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,"
    "PreconnectToSearch,AimEnabled,LensOverlay,HttpsUpgrades,PaintHolding,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,DestroyProfileOnBrowserClose"
)
