# CPU time of ConsensusClusterPlus on the 5,000 most variable genes: 200 resamples, k = 2..10.
# Arguments: the table, the method (hc, pam or km) and the share of the samples in a resample.
args <- commandArgs(TRUE)
x <- as.matrix(read.delim(args[1], row.names = 1, check.names = FALSE))
x <- x[order(-apply(x, 1, sd))[1:5000], ]
x <- x - rowMeans(x)
suppressMessages(library(ConsensusClusterPlus))
pdf(NULL)
time <- system.time(suppressMessages(ConsensusClusterPlus(
  x, maxK = 10, reps = 200, pItem = as.numeric(args[3]), clusterAlg = args[2],
  distance = if (args[2] == "km") "euclidean" else "pearson", seed = 1)))
cat(sprintf("ConsensusClusterPlus %-3s on %s of the samples %6.2f CPU s\n",
  args[2], args[3], time[["user.self"]] + time[["sys.self"]]))
