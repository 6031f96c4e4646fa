# The peer of tables.sh. Naming the column types is read.table's fastest mode.
args <- commandArgs(trailingOnly = TRUE)
if (args[1] == "points") {
  table <- read.csv(args[2], colClasses = c("integer", "numeric", "numeric", "character"))
} else {
  samples <- length(strsplit(readLines(args[2], n = 1), "\t")[[1]]) - 1
  table <- read.delim(args[2], colClasses = c("character", rep("numeric", samples)), quote = "")
}
print(dim(table))
