"""The project that is open in the Code editor."""

# Indented by depth; a folder ends with a slash.
TREE = """\
billing/
 api/
  invoices.py
  payments.py
  schemas.py
 ledger/
  accounts.py
  journal.py
  models.py
  reconcile.py
  statements.py
 config.py
 database.py
migrations/
 0041_payment_index.sql
 0042_match_status.sql
tests/
 conftest.py
 test_invoices.py
 test_journal.py
 test_reconcile.py
Makefile
pyproject.toml
README.md"""

RECONCILE = '''\
"""Match incoming bank payments to open invoices."""

import logging
from collections import defaultdict
from datetime import date, timedelta
from decimal import Decimal

from billing.ledger.journal import post_receipt
from billing.ledger.models import Invoice, Match, Payment

log = logging.getLogger(__name__)

TOLERANCE = Decimal("0.05")
LOOKBACK = timedelta(days=120)


class Reconciler:
    def __init__(self, invoices: list[Invoice], as_of: date):
        self.as_of = as_of
        self.by_account = defaultdict(list)
        for invoice in sorted(invoices, key=lambda i: i.due):
            if invoice.balance > 0 and as_of - invoice.due < LOOKBACK:
                self.by_account[invoice.account].append(invoice)

    def match(self, payment: Payment) -> list[Match]:
        candidates = self.by_account.get(payment.account, [])
        if not candidates:
            log.warning("No open invoices for %s", payment.account)
            return []

        # A quoted reference wins, even when the amount is short.
        for invoice in candidates:
            if invoice.number in payment.reference.upper():
                return self.allocate(payment, [invoice])

        for invoice in candidates:
            if abs(invoice.balance - payment.amount) <= TOLERANCE:
                return self.allocate(payment, [invoice])

        return self.allocate(payment, candidates)

    def allocate(self, payment: Payment, invoices: list[Invoice]):
        """Settle the oldest first and leave the rest on account."""
        remaining = payment.amount
        matches = []
        for invoice in invoices:
            applied = min(remaining, invoice.balance)
            if applied <= 0:
                continue
            invoice.balance -= applied
            remaining -= applied
            matches.append(Match(payment.id, invoice.number, applied))

        if remaining > TOLERANCE:
            log.info("Holding %s on account", remaining)
        return matches


def reconcile(session, payments: list[Payment], as_of: date) -> dict:
    reconciler = Reconciler(session.open_invoices(), as_of)
    summary = {"matched": 0, "unmatched": 0, "total": Decimal(0)}

    with session.begin():
        for payment in payments:
            matches = reconciler.match(payment)
            if not matches:
                summary["unmatched"] += 1
                continue
            for match in matches:
                post_receipt(session, match, posted=as_of)
                summary["total"] += match.amount
            summary["matched"] += 1

    log.info("Reconciled %d payments", summary["matched"])
    return summary'''

MODELS = '''\
"""Records shared by the ledger."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal


@dataclass
class Invoice:
    number: str
    account: str
    due: date
    balance: Decimal

    def days_overdue(self, as_of: date) -> int:
        return max((as_of - self.due).days, 0)


@dataclass(frozen=True)
class Payment:
    id: int
    account: str
    amount: Decimal
    reference: str = ""

    def __post_init__(self):
        # Refunds go through the journal, never through matching.
        if self.amount <= 0:
            raise ValueError("Amount must be positive")


@dataclass(frozen=True)
class Match:
    payment_id: int
    invoice_number: str
    amount: Decimal'''

TESTS = """\
from decimal import Decimal

from billing.ledger.models import Payment
from billing.ledger.reconcile import Reconciler


def test_reference_wins_over_amount(invoices, as_of):
    payment = Payment(1, "A-2041", Decimal("480.00"), "inv-1187")
    [match] = Reconciler(invoices, as_of).match(payment)
    assert match.invoice_number == "INV-1187"


def test_bank_rounding_is_tolerated(invoices, as_of):
    payment = Payment(2, "A-2041", Decimal("1249.97"))
    [match] = Reconciler(invoices, as_of).match(payment)
    assert match.invoice_number == "INV-1203"


def test_oldest_invoice_is_settled_first(invoices, as_of):
    payment = Payment(3, "A-2041", Decimal("900.00"))
    first, second = Reconciler(invoices, as_of).match(payment)
    assert first.amount == Decimal("615.50")
    assert second.amount == Decimal("284.50")


def test_overpayment_stays_on_account(invoices, as_of):
    owed = sum(invoice.balance for invoice in invoices)
    payment = Payment(4, "A-2041", owed + 100)
    matches = Reconciler(invoices, as_of).match(payment)
    assert sum(match.amount for match in matches) == owed


def test_unknown_account_is_left_unmatched(invoices, as_of, caplog):
    payment = Payment(5, "A-9999", Decimal("75.00"))
    assert Reconciler(invoices, as_of).match(payment) == []
    assert "No open invoices" in caplog.text"""

FILES = {"reconcile.py": RECONCILE, "models.py": MODELS, "test_reconcile.py": TESTS}
