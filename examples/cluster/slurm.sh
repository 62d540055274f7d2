#!/usr/bin/env bash
# Submits a chesscover command in N parts as a Slurm array, and a job that then merges them.
#
#   slurm.sh FOLDER N guard --board 21 -k 11 --count
#
# The answer arrives in FOLDER/answer.txt. If FOLDER/merge.log names missing parts, run the same
# command with PARTS=2,5-7 in front. Every node must see FOLDER, the boards and chesscover.
# sbatch takes further options from variables such as SBATCH_PARTITION and SBATCH_TIMELIMIT.
#
#SBATCH --job-name=chesscover
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=1
set -euo pipefail

submit() {
    if (($# < 3)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
        echo "usage: [PARTS=2,5-7] slurm.sh FOLDER N place|guard ARGUMENT..." >&2
        exit 2
    fi
    if [[ -z ${PARTS:-} && -e $1 ]]; then
        echo "$1 exists; name a new folder, or set PARTS to the parts to run again" >&2
        exit 2
    fi
    local folder array merge
    mkdir -p -- "$1"
    folder=$(realpath -- "$1")
    rm -f "$folder/answer.txt"
    array=$(sbatch --parsable --array="${PARTS:-1-$2}" --output="${folder//%/%%}/part-%a.log" \
        "$0" --part "$folder" "${@:2}")
    merge=$(sbatch --parsable --dependency="afterany:${array%;*}" \
        --output="${folder//%/%%}/merge.log" "$0" --merge "$folder")
    echo "Submitted the parts as job ${array%;*} and the merge as job ${merge%;*}."
}

# Slurm runs this same file for each part and for the merge.
case ${1:-} in
--part)
    exec chesscover "${@:4}" --threads "${SLURM_CPUS_PER_TASK:-1}" \
        --shard "$SLURM_ARRAY_TASK_ID/$3" >"$2/part-$SLURM_ARRAY_TASK_ID.json"
    ;;
--merge) exec chesscover merge "$2"/part-*.json >"$2/answer.txt" ;;
*) submit "$@" ;;
esac
