# Makes published.csv: what R reads from each public file.
# Run it here, with MORPHOGENE_DATA set: Rscript published.R
root <- Sys.getenv("MORPHOGENE_DATA")
tsv <- function(file, ...) read.delim(file.path(root, file), check.names = FALSE, ...)
geo <- function(file) {
  lines <- readLines(file.path(root, file))
  read.delim(text = lines[!grepl("^[!^#]", lines, useBytes = TRUE)], check.names = FALSE)
}
gct13 <- tsv("formats/mini_gctoo_for_testing.gct", skip = 2)[-(1:5), -(1:6)]
values <- list(
  "formats/GDS507.soft.gz" = geo("formats/GDS507.soft.gz")[-(1:2)],
  "formats/GSE42872_series_matrix.txt.gz" = geo("formats/GSE42872_series_matrix.txt.gz")[-1],
  "formats/Leukemia_hgu95av2.gct" = tsv("formats/Leukemia_hgu95av2.gct", skip = 2)[-(1:2)],
  "formats/mini_gctoo_for_testing.gct" = type.convert(gct13, as.is = TRUE),
  "formats/r_write_table_default.txt" = tsv("formats/r_write_table_default.txt", sep = " "),
  "formats/r_write_table_tab.txt" = tsv("formats/r_write_table_tab.txt"),
  "formats/cbioportal/data_expression_median.txt" =
    tsv("formats/cbioportal/data_expression_median.txt")[-(1:2)]
)
for (file in list.files(root, "^expression.tsv.gz$", recursive = TRUE)) {
  table <- tsv(file, quote = "")
  ids <- factor(table[[1]], unique(table[[1]]))
  known <- as.matrix(table[-1])
  # Repeated names are averaged, as the product does.
  values[[file]] <- rowsum(known, ids, na.rm = TRUE) / rowsum(1 * !is.na(known), ids)
}
describe <- function(file) {
  x <- as.matrix(values[[file]])
  # The weights make the sum depend on where each value stands.
  weighted <- sum(x * (row(x) %% 7 + 1) * (col(x) %% 5 + 1), na.rm = TRUE)
  data.frame(file, genes = nrow(x), samples = ncol(x), missing = sum(is.na(x)), weighted)
}
write.csv(do.call(rbind, lapply(names(values), describe)), "published.csv",
  row.names = FALSE, quote = FALSE
)
