# Writes points.txt (synthetic) and what R makes of them. Run in this folder: Rscript reference.R
set.seed(1)
x <- round(matrix(rnorm(70 * 5), 70) + 1.5 * matrix(rnorm(4 * 5), 4)[rep(1:4, length.out = 70), ], 4)
write.table(x, "points.txt", row.names = FALSE, col.names = FALSE)
d <- dist(x)
line <- function(name, values) paste(name, paste(values, collapse = " "))
trees <- list(
  AVERAGE = hclust(d, "average"), COMPLETE = hclust(d, "complete"), SINGLE = hclust(d, "single"),
  MCQUITTY = hclust(d, "mcquitty"), CENTROID = hclust(d^2, "centroid"), WARD = hclust(d, "ward.D2"))
trees$CENTROID$height <- sqrt(trees$CENTROID$height)
out <- c()
for (name in names(trees)) {
  out <- c(out, line(paste0(name, "-heights"), signif(trees[[name]]$height, 7)))
  for (k in 2:10) out <- c(out, line(paste0(name, "-", k), cutree(trees[[name]], k)))
}
for (k in 2:10) out <- c(out, line(paste0("PAM-", k), cluster::pam(d, k)$clustering))
writeLines(out, "reference.txt")
