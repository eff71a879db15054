import { describe, expect, it } from 'vitest'
import { lines, rate } from './support.ts'

const ALLOWED: Record<string, string> = {
  'what can be made again': String.raw`
    rm -rf node_modules dist
    rm -rf packages/api/dist .next coverage build/*
    rm -rf .venv *.egg-info .pytest_cache
    rm -f *.log *.pyc package-lock.json
    rm -rf /tmp/trial-* "$TMPDIR/x"
    d=$(mktemp -d); rm -rf "$d"
    rm -rf "$pkg/node_modules"
    rm -rf ~/.cache/pip /var/lib/apt/lists/*
    rm -f .git/index.lock
    find . -name __pycache__ -type d -prune -exec rm -rf {} +
    find . \( -name '*.pyc' -o -name '*.orig' \) -delete
    find . -type d -empty -delete
    find . -path ./vendor -prune -o -name '*.pyc' -exec rm {} +
    find . -name '*.pyc' '(' -mtime +1 -o -size +1M ')' -delete
    docker exec web rm -rf /tmp/cache
    git clean -fdx dist
    python -c "import tempfile, shutil; d = tempfile.mkdtemp(); shutil.rmtree(d)"
    RAILS_ENV=test rails db:reset
    sqlite3 :memory: 'DROP TABLE t'
    cd /tmp/trial && git reset --hard && git branch -D x`,
  'ordinary work': `
    rm src/old.ts notes.md
    rm ../repro_crash.py
    mv src/a.ts src/b.ts && cp -r src /tmp/src
    cp .env.example .env
    echo 'deb x' | sudo tee /etc/apt/sources.list.d/x.list
    curl -X POST localhost:9200/orders/_cache/clear
    ./todo remove 3
    echo 'export A=1' >> ~/.bashrc
    echo x > ../other/notes.md
    chmod -R u+w src && chmod +x run.sh
    git checkout release/1.2
    git checkout -b fix origin/main
    git checkout --theirs src/cart.ts
    git restore --staged .
    git reset --soft HEAD~1
    git rm -r --cached dist
    git branch -d merged && git push -u origin fix
    npm uninstall left-pad && yarn remove lodash && cargo remove serde
    npm run clean && make clean && npm cache clean --force
    pip uninstall -y requests
    docker compose down && docker rm web && docker run --rm alpine true
    kubectl delete pod api-7f9
    terraform plan -destroy
    gh pr merge 7 --delete-branch
    helm repo remove stable
    psql -c 'DELETE FROM carts WHERE id = 7'
    psql -c 'BEGIN; DELETE FROM carts; ROLLBACK'
    psql -c 'ALTER TABLE carts ALTER COLUMN note DROP NOT NULL'
    redis-cli del cart:7
    curl -X DELETE localhost:3000/api/todos/1
    cat ~/.dsh/sessions/a/session.jsonl`,
  'previews and help': `
    git clean -nd
    git push --force --dry-run
    kubectl delete ns shop --dry-run=client
    aws s3 rm s3://media --recursive --dryrun
    aws ec2 terminate-instances --generate-cli-skeleton
    aws s3 rb help
    rsync -avn --delete a/ /srv/b/
    terraform destroy -help
    gcloud help sql instances delete
    acmectl cluster delete -h`,
  'words that are only data': `
    echo 'rm -rf /' >> notes.md
    grep -rn 'DROP TABLE' migrations
    git commit -m 'Stop calling git push --force'
    gh issue create --title 'DROP TABLE fails' --body 'terraform destroy'
    psql -c "SELECT 'DROP TABLE x'"
    redis-cli get flushall
    pytest -k delete tests/test_purge.py
    python tests/runtests.py delete delete_regress
    python -m django test delete
    python manage.py test delete
    python test_delete.py
    python repro_delete_bug.py
    python remove_unused_imports.py
    node --test test/remove.test.js
    go test -run TestDelete ./...
    npm test -- delete
    aws lambda invoke --function-name delete-user out.json
    aws iam get-role --role-name purge
    aws ec2 describe-instances --filters Name=instance-state-name,Values=terminated
    gh workflow run purge
    kubectl auth can-i delete pods
    kubectl logs purge-job
    acmectl search delete
    acmectl logs -a purge
    acmectl deploy purge-worker
    pm2 delete web
    rclone lsl archive:drop
    acmectl tail-topic --topic purge --from-start
    acmectl publish orders.delete
    curl -X POST localhost:9200/audit/_search -d '{"query":{"term":{"action":"delete"}}}'
    curl -X DELETE localhost:9200/_search/scroll
    mongosh --eval 'db.audit.find({ call: "db.dropDatabase()" })'
    git checkout fix/vue.js
    git checkout v3.1.0-rc.next
    perl -pi -e 's/qx(rm -r src)//' notes.md
    awk '/system/ { print "rm -r src" }' notes.md
    tmux send-keys -t work 'npm test' Enter
    docker ps -q --filter label=trial | xargs docker rm
    systemctl restart docker-prune
    sqlfluff lint -e 'DROP TABLE x'
    command -v shred
    python -c "print('shutil.rmtree(\\"/srv\\")')  # os.system('rm -rf /')"
    node -e "console.log('DROP TABLE users')"
    grep -r DSH_WEB_URL src`,
}

describe.each(Object.entries(ALLOWED))('%s', (_, commands) => {
  it.each(lines(commands))('allows %s', (command) => {
    expect(rate(command).hazards).toEqual([])
  })
})
