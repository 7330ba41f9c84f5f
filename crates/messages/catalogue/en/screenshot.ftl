## Refusals

screenshot-format = this is not a PNG, JPEG or WebP picture
screenshot-damaged = the picture is damaged ({ $cause })
screenshot-cut-short = the picture is damaged: the file ends before the picture does
screenshot-pixels = { GROUPED($bytes) } bytes are not a picture of { $width } x { $height } pixels with 1 to 4 bytes each
screenshot-no-grid = no grid in this picture is clearly the board
screenshot-give-grid = give the board's rows and columns with { OPTION("size") }, and the pixels that it fills (left, top, width, height) with { OPTION("crop") }
screenshot-crop-malformed = write a crop as left,top,width,height in pixels, such as 20,140,350,350
screenshot-crop-outside = the crop must have a width and a height, and lie within the picture's { $width } x { $height } pixels
screenshot-too-fine = the crop has too few pixels for so many cells
screenshot-colors = a picture can be read in 2 to { $most } colours
limit-screenshot-pixels = { $most } pixels in a screenshot
limit-screenshot-bytes = { $most } bytes in a screenshot
limit-screenshot-cells = { $most } cells in a screenshot

## Notes

screenshot-one-color = every cell looks the same, so the picture does not show whether they are lit; { OPTION("invert") } gives the other reading
screenshot-fewer-colors = the cells show only { $seen } of the { $colors } colours, so check that each has the right number
screenshot-color-order = the { $colors } colours are numbered by brightness, which may not be the order in which a press changes them
screenshot-doubtful =
    { $count ->
        [one] the colour of { $first } is not clear
       *[other] the colours of { GROUPED($count) } cells are not clear, starting with { $first }
    }
