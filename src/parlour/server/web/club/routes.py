"""All of the club's routes, and its work in the background."""

from fastapi import APIRouter

router = APIRouter()
