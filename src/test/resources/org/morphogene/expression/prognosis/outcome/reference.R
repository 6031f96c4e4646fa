# Writes synthetic.csv and reference.csv (R 4, survival 3). Run it here, with MORPHOGENE_DATA set.
library(survival)
set.seed(1)
n <- 120
synthetic <- data.frame(age = sample(30:80, n, TRUE), grade = sample(1:3, n, TRUE), chemo = rbinom(n, 1, 0.4))
end <- rexp(n, 0.05 * exp(0.5 * synthetic$grade + synthetic$chemo - 0.01 * synthetic$age))
lost <- runif(n, 0, 20)
synthetic$time_years <- floor(pmin(end, lost))
synthetic$event <- as.integer(end < lost)
synthetic$age[1:3] <- NA
write.csv(synthetic, "synthetic.csv", row.names = FALSE, quote = FALSE)

values <- function(d) {
  test <- survdiff(Surv(time_years, event) ~ grade + strata(chemo), d)
  fit <- coxph(Surv(time_years, event) ~ factor(grade) + age + strata(chemo), d)
  drift <- cox.zph(fit)$table[, "p"]
  curves <- survfit(Surv(time_years, event) ~ grade, d)
  at <- summary(curves, times = 4)
  c(chi2 = test$chisq, expected = rowSums(test$exp), coefficient = unname(coef(fit)),
    error = unname(sqrt(diag(vcov(fit)))), likelihood = fit$loglik[2],
    ratio = 2 * diff(fit$loglik), drift = unname(drift),
    concordance = unname(fit$concordance[c("concordance", "std")]),
    survival = at$surv, low = at$lower, high = at$upper,
    median = unname(summary(curves)$table[, "median"]))
}
real <- read.delim(file.path(Sys.getenv("MORPHOGENE_DATA"), "expression/nki272/clinical.tsv"))
both <- cbind(synthetic = values(synthetic), nki272 = values(real))
write.csv(data.frame(value = rownames(both), both), "reference.csv", row.names = FALSE, quote = FALSE)
