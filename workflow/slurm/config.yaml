# The profile for Slurm. With --wait, a job that Slurm kills is noticed, and no accounting database is needed.
cluster-sync: >-
  sbatch --wait --parsable --job-name=morphogene --output=results/jobs/slurm-%j.log
  --cpus-per-task={threads} --mem={resources.mem_mb} --time={resources.runtime}
jobs: 100
keep-going: true
rerun-incomplete: true
latency-wait: 60
